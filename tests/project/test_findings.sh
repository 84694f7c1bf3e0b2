# Findings on an ordinary folder: each has to fit the input that the report shows.
. tests/lib/check.sh
. tests/lib/judging.sh

# finds HEADLINES ARGUMENTS...: the headlines of a failure's report, each followed by a semicolon.
finds() {
    wanted=$1
    shift
    sh "$root/scripts/judge.sh" "$@" >report && return 1
    matches "$(sed -n 's/^  Looks like: \([^.]*\)\..*/\1;/p' report | tr -d '\n')" "$wanted" &&
        grep -Eq '^(WA|TLE) ' report
}

put_case sum/1 '3\n1000000000 1000000000 1000000000' 3000000000
put_case sum/2 '1\n5' 5
adding='int s = 0; for (int i = 0; i < n; i++) s = (int)(s + a[i]);'
with_list wraps.c "$adding printf(\"%d\\n\", s);"
check "one fault" finds 'an answer wrapped at 2^31;' sum wraps.c
with_list two.c "$adding printf(\"%d\\n\", s + (n == 1));"
check "a second fault, on the input shown" finds '' sum two.c
with_list both.c "$adding if (n > 1) printf(\"%d\\n\", s);"
check "both" finds 'no output for some inputs;an answer wrapped at 2^31;' sum both.c
check "the second says so" holds report '*2^31. This one is about other inputs.*'
put_case word/1 abc cba
check "a control byte is no prompt" finds '' word --run 'printf "cba\000\n"'
check "nor in a number" finds '' --input sum/2.in sum --run 'printf "5\001\n"'
check "a prompt" finds 'extra output;' --input sum/2.in sum --run 'echo sum: 5'
group "the input that is shown"

for n in 6 7 8; do put_case digit/$n $n $((2 * n % 10)); done
from_n point.c 'printf("%lld.0\n", 2 * n % 10);'
check "floating point, with no modulus" finds 'floating point;' digit point.c
put digit/limits.sh 'modulus=10\n'
from_n whole.c 'printf("%lld\n", 2 * n);'
check "no remainder, with no true counts" finds 'the answer is not reduced;' digit whole.c
group "arithmetic"

put cases/limits.sh "fields='t 1 30 / t ( n 1 9 / )'\n"
in_c 'int n; scanf("%*d"); while (scanf("%d", &n) == 1) printf("%d\n", n);' cases/reference.c
in_c 'int n, k = 0; scanf("%*d"); while (scanf("%d", &n) == 1) printf("%d\n", n + !!k++);' kept.c
check "state that is kept" finds 'state kept from an earlier case;' cases kept.c
group "cases"

# spinning FILE MICROSECONDS: it takes that much CPU time, as an expression in n.
spinning() {
    from_n "$1" "long clock(); while (clock() < $2) rand(); puts(\"1\");"
}

put slow/limits.sh "seconds=0.15 fields='n 1 1e6'\n"
put_case slow/1 50 1
spinning doubles.c '1LL << n'
check "with the size from the fields" finds 'exponential time;' --stored slow doubles.c
check "which it names" holds report '*ms on n = *'
check "a loop needs no memo" holds report '*needs a method that*'
spinning hangs.c '(n > 20) * 9e9'
slow_check "a hang is not exponential" finds '' --stored slow hangs.c
group "exponential time"
