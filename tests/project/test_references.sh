# A reference is held to the stored answers, and a brute force to its reach.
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
check "a crash needs no answer" judged 1 "*  input     34$nl  expected  (not known)*RE *" \
    p crashes.c
answers_by brute 40 "while (n == 15) rand(); if (n > 15) n = 0; $right"
check "it is not believed past a timeout" judged 0 '*not finished after 1 s*AC  14 of 14 *' p twice
if has_sanitizers; then
    from_n wraps.c "volatile int sum = n; sum *= 100000000; $right"
    check "where it is silent, an overflow is named" judged 0 \
        "*Note: a signed number overflows on the input *(saved as *
  wraps.c:3:*signed integer overflow: [23]? ? 100000000*AC *" p wraps.c
fi
answers_by brute 40 'if (n > 20) return fputs("RecursionError", stderr) >= 0;'"$right"
check "it runs out of stack" judged 0 '*RecursionError*AC  20 of 20 *' p twice
answers_by brute 40 'if (n > 20) return fputs("integer string conversion", stderr) >= 0;'"$right"
check "or of Python's digits" judged 0 '*AC  20 of 20 *' p twice
answers_by brute 40 "if (n > 20) return 5; $right"
check "any other failure is an error" judged 2 '*p/brute.c failed on *exit code 5' p twice
answers_by brute 40 "if (n == 3) abort(); $right"
check "so is a crash on a small input" judged 2 '*p/brute.c failed on *SIGABRT)' p twice
answers_by brute 40 "volatile int most = 2147483647; most += (int)n; $right"
check "or an overflow there" judged 2 '*p/brute.c failed on *undefined behaviour' p twice
answers_by reference 4000 "if (n > 2000) abort(); $right"
check "a reference has no such excuse" judged 2 '*SIGABRT); if it is only *call it brute.?' \
    --csv p twice
group "its reach"

answers_by brute 9 'freopen("output.txt", "w", stdout); puts("2");'
check "it prints nothing" judged 2 '*p/brute.c printed nothing on any input*' p twice
answers_by brute 9 'int getpid(void); printf("%d\n", getpid());'
check "it is not steady" judged 2 '*p/brute.c gave two different answers*' p twice
answers_by brute 99 'freopen("in.txt", "r", stdin); puts("0");'
check "it reads a file" judged 2 '*p/brute.c gave the same answer to every input*' p twice
check "even if the file agrees" judged 2 '*p/brute.c gave the same answer*' p --run 'echo 0'
answers_by brute 99 "$nl#ifdef LOCAL${nl}fopen(\"in.txt\", \"r\");$nl#endif${nl}puts(\"0\");"
check "but only at home" judged 0 'AC  99 of 99 *' p --run 'echo 0'
answers_by brute 1e10 'printf("%d\n", (int)(2 * n));'
check "it narrows" judged 2 '*p/brute.c gave -2147483648 where twice gave 2147483648*overflow*' \
    p twice
answers_by brute 9 'printf("%lld\n", -n);'
from_n unsigned.c 'printf("%u\n", (unsigned)-n);'
check "a short answer has not wrapped" judged 1 '*  got       4294967295*' p unsigned.c
answers_by brute 9 'printf("%g\n", n * 100 / 3.0);'
from_n exact.c 'printf("%.9f\n", n * 100 / 3.0);'
check "more decimals than asked for" judged 1 '*WA *' p exact.c
echo tolerance=1e-9 >>p/limits.sh
check "it prints too few" judged 2 '*p/brute.c gave 33.3333 where *too few digits*' p exact.c
check "it is the judged file" judged 2 '*p/brute.c cannot be checked against itself*' p/brute.c
answers_by brute 400 "/* except: */ if (n < 350) $right"
check "it hides a crash" judged 0 '*its except would hide a crash*AC  * of *' p twice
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
    check "the program behind a script" judged 0 'AC *' p "${rule#*=}"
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
    check "headers that say $1 and $2" judged 0 'AC *' p "$3"
done
group "the cache changes only the time"
