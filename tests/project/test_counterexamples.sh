# How the judge shrinks a failing input.
. tests/lib/check.sh
. tests/lib/judging.sh

# Only a wider board straight after width 63 comes out wrong.
fault='static int before; if (before == 63 \&\& n > 63) return before = 0; before = n;'
sed "s/^    if (n % 2 == 1)/$fault &/" "$root/asymtiling/textbook.c" >mine.c
report=$(sh "$root/scripts/judge.sh" --time-limit 60 asymtiling mine.c || :)
check "two cases that fail only together" matches "$report" \
    "*input     2$nl* 63$nl* 64$nl*2 cases fail together*earlier case*WA *"
check "a fix is offered, and no picture" matches "$report" \
    "*unread.$nl  Find a fix: * --fix --time-limit 60 asymtiling mine.c$nl*"
rerun=$(echo "$report" | sed -n 's/^  Rerun: //p')
check "the Rerun line" matches "$(sh -c "$rerun")" "* 63$nl* 64$nl*WA  0 of 1 *"
in_c 'int n; scanf("%*d"); while (scanf("%d", &n) == 1) while (n == 5) rand();'
printf '6\n1\n2\n3\n4\n5\n6\n' >six
fails_as "*input     1$nl* 5$nl  expected  6$nl*TLE *" mine.c --time-limit 0.05 --input six
in_c 'long n = 0, clock(); scanf("%ld", &n); while (clock() < 20000 * n) rand();'
fails_as "*slow throughout*TLE *" mine.c --time-limit 0.1 --input six
put q/limits.sh "fields='n 1 99'\n"
put_case q/1 70 0
from_n mine.c 'if (n < 5) abort(); puts(n < 50 ? "0" : "1");'
in_c 'puts("0");' q/brute.c
echo 70 >seventy
slow_check "it keeps to one verdict" judged 1 "*  input     50$nl*WA *" --input seventy q mine.c
group "shrinking"

has_no_finding() {
    judged 1 '*together.*WA *' p mine.c && ! matches "$report" '*Looks like*' >/dev/null
}

# Each case gets YES and its number. The file is wrong only on the second line of a later case.
put p/limits.sh "fields='t 1 9 / t ( x 1 9 / )'\n"
with_list p/brute.c 'for (int i = 0; i < n; i++) printf("YES\n%lld\n", a[i]);'
with_list mine.c 'for (int i = 0; i < n; i++) printf("YES\n%lld\n", a[0]);'
slow_check "a right first line is not the count's" has_no_finding
with_list p/brute.c 'for (int i = 0; i < n; i++) printf("%d %lld\n", i, a[i]);'
with_list mine.c 'for (int i = 0; i < n; i++) printf("0 %lld\n", a[i]);'
slow_check "the same output alone is no kept state" has_no_finding
rm -r p
ones=$(awk 'BEGIN { for (i = 0; i < 60000; i++) printf " 1" }')
put_case p/1 "1$ones" 0
put_case p/2 "2$ones" 0
from_n mine.c 'while (n == 2) fflush(stdout); puts("0");'
check "as large an input was quick" judged 1 "* s$nl  The input is p/2.in.$nl  Find a fix*TLE *" \
    --time-limit 0.1 p mine.c
group "findings that would be untrue"
