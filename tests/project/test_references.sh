# Rules 1 and 6: only facts decide, and a brute force has a reach.
# shellcheck disable=SC2016 # for the scripts
. tests/lib/check.sh
. tests/lib/judging.sh
with_doublers
right='printf("%lld\n", 2 * n);'

# answers_by NAME MAX BODY: a fresh folder p, for n from 1 to MAX.
answers_by() {
    rm -rf p
    from_n "p/$1.c" "$3"
    put p/limits.sh "fields='n 1 $2'\n"
}

answers_by brute 40 "volatile int all = 1 << n; $right"
check "it overflows" judged 0 \
    "Note: on 10 inputs *but not the answer*an overflow*
AC  30 of 30 inputs passed, 10 more run with no answer, *; on 30 generated inputs" p twice
echo 35 >large
check "nothing is compared" judged 2 '*nothing was compared, so there is no verdict*' \
    --input large p twice
from_n crashes.c "if (n > 33) abort(); $right"
as_program crashes
check "a crash needs no answer" judged 1 "*  input     34$nl  expected  (not known)*RE *" \
    p crashes
answers_by brute 40 "while (n == 15) rand(); if (n > 15) n = 0; $right"
slow_check "it is not believed past a timeout" judged 0 \
    '*not finished after 1 s*AC  14 of 14 *' p twice
if has_sanitizers; then
    from_n wraps.c "volatile int sum = n; sum *= 100000000; $right"
    check "where it is silent, an overflow is named" judged 0 \
        "*Note: a signed number overflows on the input *(saved as *
  wraps.c:3:*signed integer overflow: [23]? ? 100000000*AC *" p wraps.c
fi
answers_by brute 40 "if (n > 20) return 5; $right"
check "any failure on a larger input" judged 0 \
    '*exit code 5*answers compared up to n = 20, on 20 of 40 inputs, against p/brute.c*AC *' \
    p twice
answers_by brute 40 "if (n == 3) abort(); $right"
put_case p/1 9 18
check "inside its reach, it is an error" judged 2 '*p/brute.c failed on *SIGABRT)' p twice
answers_by brute 40 "if (n == 1) return 5; $right"
check "as it is on the first input" judged 2 '*p/brute.c failed on *exit code 5' p twice
rm p/limits.sh
put_script p/gen.sh 'echo $((20 + $1))'
from_n p/brute.c "if (n > 20) return 5; $right"
check "or on all of a generator's" judged 2 '*p/brute.c answered no input; on seed-1: exit*' p twice
put_script p/gen.sh 'echo $(($1 < 9 ? 20 + $1 : $1 % 20))'
slow_check "whose small ones may come later" judged 0 \
    '*AC *; on 1[0-9] generated inputs, and * more*' \
    --csv p twice
answers_by brute 40 "volatile int most = 2147483647; if (n == 20) most++; $right"
put_case p/1 30 60
check "an overflow depends on more than size" judged 0 '*an overflow*AC  2? of *' p twice
rm -rf p
put p/limits.sh "fields='n 1 40  k 1 1e9'\n"
in_c 'int n, k; scanf("%d %d", &n, &k); printf("%d\n", k); return n > 10;' p/brute.c
in_c 'int n, k; scanf("%d %d", &n, &k); printf("%d\n", n == 7 && k > 1e8 ? 0 : k);' mine.c
as_program mine
slow_check "the reach ends in one measure only" judged 1 "*  input     7 100000001$nl*" p mine
rm -rf p
put_script p/gen.sh 'echo $(($1 == 1 ? 90 : $1 < 30 ? $1 % 9 : 50 + $1 % 9))'
from_n p/brute.c "volatile int most = 2147483647; if (n == 53 || n == 57) most++; $right"
slow_check "a miss takes back the answers above it" judged 0 \
    '*AC  1? of * more run with no answer*' \
    --stress=1 p --run 'read -r n; echo $((n == 90 ? 0 : 2 * n))'
answers_by brute 40 "volatile int most = 2147483647; most += (int)n; $right"
check "or an overflow there" judged 2 '*p/brute.c answered no input*undefined behaviour*' p twice
put_case p/1 4 8
from_n p/brute.c "volatile int most = 2147483647; most += n == 2; $right"
check "or on a tiny input inside it" judged 2 '*p/brute.c failed on *undefined behaviour' p twice
answers_by brute 4 "volatile int most = 2147483647; most += n == 3; $right"
check "but not on one past it" judged 0 '*AC  2 of 2 inputs passed, 2 more *' p twice

# raises STATUS PATTERN CONDITION EXCEPTION: the brute force ends so where n meets the condition.
raises() {
    put_script p/brute.sh "read -r n; [ \$n $3 ] || exec echo \$((2 * n))
        printf '  File \"\n$4\n' >&2; exit 1"
    check "$4 where n $3" judged "$1" "$2" p twice
}

rm -r p
put p/limits.sh "fields='n 1 9'\n"
raises 2 '*p/brute.sh failed on *IndexError*' '-ge 3' IndexError
put_script p/brute.sh "read -r n; [ \$n -ge 3 ] || exec echo \$((2 * n))
    echo \"terminate called after throwing an instance of 'std::out_of_range'\" >&2
    kill -ABRT \$\$"
check "no table is so short" judged 2 '*p/brute.sh failed on *out_of_range*' p twice
put p/limits.sh "fields='n 5 9'\n"
for limit in AssertionError IndexError MemoryError RecursionError; do
    raises 0 '*AC  2 of 2 inputs passed, 3 more *' '-ge 7' $limit
done
for bug in NameError ValueError; do
    raises 2 "*p/brute.sh failed on *$bug*" '-ge 7' $bug
done
put_case p/1 8 16
raises 0 '*AC  3 of 3 inputs passed, 2 more *' '-ge 7' AssertionError
raises 2 '*p/brute.sh failed on the input 1 *could not read*' '= 8' EOFError
raises 2 '*p/brute.sh failed on 1: *is it for another problem?' '= 8' IndexError
answers_by brute 9 "if (n > 6) *(volatile int *)(8 * n) = 0; $right"
mv p/brute.c crash.c
as_program crash
mv crash p/brute.bin
check "the end of a table or of the stack" judged 0 '*SIGSEGV*AC  6 of 6 *' p twice
answers_by reference 40 "if (n > 20) abort(); $right"
check "a reference has no such excuse" judged 2 '*SIGABRT); if it is only *call it brute.?' \
    --csv p twice
group "its reach"

# asks COMPARED FAILURE ANSWERED INPUT...: the brute force answers 0, fails in that way on an input
# with a 5, and answers wrongly if it has a 6. The inputs after the first have no stored answer, and
# spaces keep them in order. Of them all, so many are compared.
asks() {
    compared=$1
    rm -rf p
    put_script p/brute.sh "case \$(cat) in *6*) echo 1 ;; *5*) $2 ;; *) echo 0 ;; esac"
    put p/limits.sh "fields='${fields:-}'\n"
    put_case p/0 "$3" 0
    shift 3
    gap='                    '
    for input; do
        gap="$gap    "
        put "p/${#gap}.in" "$input$gap\n"
    done
    check "$*" judged 0 "*past the reach*AC  $compared of $compared *" --stored p --run 'echo 0'
}

asks 1 'exit 1' '9 9 9\n9 9 9' '1 1 1 5'
asks 1 'exit 1' '9 9 9 0 0' '9 9 9 5 5'
asks 1 'exit 1' '1 9' '5 1'
asks 1 'exit 1' '1 99' '5 70' '6 0'
asks 3 'kill -ILL $$' '9 9 9 9' '7 5 7' '1 1' '7 7 7' '6 7 7 7'
fields='3 ( a 0 9 ) / 2 ( n 1 9 / n ( b 0 9 / ) )'
asks 1 'exit 1' '9 9 9\n3\n9\n9\n9\n3\n9\n9\n9' '0 0 0\n4\n5\n0\n0\n0\n1\n0'
group "what makes an input larger"

answers_by brute 9 'freopen("output.txt", "w", stdout); puts("2");'
check "it prints nothing" judged 2 '*p/brute.c printed nothing on any input*' p twice
answers_by brute 9 'int getpid(void); printf("%d\n", 100 + getpid());'
check "it is not steady" judged 2 '*p/brute.c gave two different answers*' p twice
answers_by brute 99 'freopen("in.txt", "r", stdin); puts("0");'
check "it reads a file" judged 1 '*p/brute.c gave the same answer to every input*WA *' p twice
slow_check "which only adds a note" judged 0 \
    'Note: p/brute.c gave the same answer*AC *' p --run 'echo 0'
answers_by brute 1e10 'printf("%d\n", (int)(2 * n));'
slow_check "so does a number that wraps" judged 1 \
    '*either program*Check the types in p/brute.c*WA *' \
    p twice
answers_by brute 9 'printf("%g\n", n * 100 / 3.0);'
from_n exact.c 'printf("%.9f\n", n * 100 / 3.0);'
echo tolerance=1e-9 >>p/limits.sh
slow_check "or is rounded" judged 1 '*Check that p/brute.c prints enough digits*WA *' p exact.c
check "it is not its own brute force" judged 2 '*p/brute.c cannot be checked against itself' \
    --brute p/brute.c p/brute.c
rm p/limits.sh
check "by its name either" judged 2 '*p/brute.c cannot be checked against itself*' p/brute.c
answers_by brute 40 "/* 1 << n; except: open(\"in.txt\") */ if (n < 35) $right"
check "its text decides nothing" judged 1 "*  input     35$nl  expected  (nothing)*WA *" p twice
answers_by brute 9 'printf("%lld\n", n * n);'
put_case p/1 1 2
check "it disagrees with a stored answer" judged 2 "*p/1.out differs from *p/brute.c*
  input      1
  stored     2
  reference  1" p twice
put p/2.in '5\n'
check "and then answers nothing else" judged 0 \
    '*the stored one stands*AC  1 of 1 inputs passed, 1 more run with no answer*' --stored p twice
check "not even the user" judged 2 '*cannot answer other inputs*' \
    --fields 'n 1 99' --input large p twice
cp twice.c p/brute.c
check "a right one answers a stored input" judged 1 "*WA  0 of 2 *" --stored p square
group "its answers"

rm -rf p
put p/limits.sh "fields='n 1 9'\n"
put_script p/reference.sh 'exec awk -f "${0%/*}/answer.awk"'
for rule in '2 * $1=twice' '$1 * $1=square'; do
    put p/answer.awk "{ print ${rule%=*} }\n"
    check "the program behind a script" judged 0 '*AC *' p "${rule#*=}"
done
rm p/reference.sh
put p/outer.h '#include "an inner.h"\n'
put p/reference.c '#include "outer.h"\n#include <far.h>\n#include <stdio.h>
    int main(void) { int n; scanf("%%d", &n); printf("%%d\\n", FACTOR * FAR); }\n'
export CPATH="$PWD/far"
for headers in '2 n twice' 'n n square' 'n 2 twice'; do
    # shellcheck disable=SC2086 # three words
    set -- $headers
    put 'p/an inner.h' "#define FACTOR $1\n"
    put far/far.h "#define FAR $2\n"
    check "headers that say $1 and $2" judged 0 '*AC *' p "$3"
done
group "the cache changes only the time"
