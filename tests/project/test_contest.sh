# The judge with no set-up: a file's own folder, options in place of names, and remembered failures.
# shellcheck disable=SC2016 # for the scripts
. tests/lib/check.sh
. tests/lib/judging.sh
with_doublers

mkdir contest
cp twice.c contest/A.c
cp square.c contest/B.c
cd contest
put_case A1 3 6
put A.in2 '4\n'
put A.ans2 '8\n'
put_case tests/B1 3 9
cp B.c B_brute.c
put B_limits.sh "fields='n 1 9'\n"
check "A" judged 0 \
    'Note: *several problems*Left to the others: tests/B1.in, B_brute.c, B_limits.sh.
AC  2 of 2 *' A.c
check "B" judged 0 '*Left to the others: A1.in, A.in2.*on 1 stored and 8 generated inputs' B.c
cp A.c A_fast.c
check "another try at A" judged 0 '*AC  2 of 2 *' . A_fast.c
cp A.c C.c
check "C has nothing yet" judged 2 '*no case that is named after this file*' C.c
rm -r B.c B_*
check "nor has B a source" judged 0 '*Left to the others: tests/B1.in.*AC  2 of 2 *' A.c
check "a class of two problems" judged 2 '*holds several problems (a, b)*' . A.c ../twice.c ../x/B.c
check "a class of one" judged 0 '*Left to the others: tests/B1.in*AC  2 files*' . A.c A_fast.c
mkdir ../aside
mv A.c A_fast.c ../aside
rm tests/B1.*
put_case tests/B/1 3 9
for name in A_Watermelon.c 'A. Watermelon.c' solA.c 1850A.c; do
    cp ../twice.c "$name"
    check "$name" judged 0 '*Left to the others: tests/B/1.in.*AC  2 of 2 *' "$name"
    rm "$name"
done
mv ../aside/* .
put bruteA.c ''
put out7.txt ''
check "what is nearly named after it" judged 0 '*others: *out7.txt*bruteA.c is not used*AC *' A.c
rm -r tests bruteA.c out7.txt
check "C gets none of A's" judged 2 '*no case that is named after this file*' C.c
cp A.c mine.c
check "one problem is everyone's" judged 0 'AC  2 of 2 *' mine.c
put_case other/1 1 99
put other/main.c ''
check "a folder with sources is another's" \
    judged 0 'Note: the inputs in ./other are not*AC  2 *' A.c
rm other/main.c
check "one without is read" judged 1 '*WA  2 of 3 *' A.c
check "but not in a home folder" expect '' 0 'AC  2 of 2 *' '' \
    env HOME="$PWD" sh "$root/scripts/judge.sh" A.c
cd ..

# lay_out FILE...: a fresh folder p of these sources and inputs. Only square passes the last input.
lay_out() {
    rm -rf p
    mkdir p
    for file; do
        case $file in
        *.c) cp twice.c "p/$file" ;;
        *) put_case "p/$file" 2 4 ;;
        esac
    done
    put_case "p/$file" 3 9
}

lay_out sum.c sum2.c sum1 sum2
check "a second try owns no case" judged 1 '*WA  1 of 2 *' p/sum.c
lay_out sol.c small.c large.c 1 small_01 large_01
check "cases that are named after generators" judged 1 '*WA  2 of 3 *' p/sol.c
rm p/1.*
check "may all be other problems'" judged 2 '*no case that is named after this file*' p/sol.c
check "unless the folder is named" judged 1 '*WA  1 of 2 *' p p/sol.c
lay_out a.c sample-a-1 testB1
check "a word before the letter" judged 0 '*Left to the others: testB1.in*AC  1 of 1 *' p/a.c
group "several problems in one folder"

mkdir empty
cd empty
from_n a.c 'printf("%lld\n", 2 * n + (n == 61));'
cp ../twice.c good.c
check "options for names" judged 1 "*  input     61$nl*
  Rerun: * --brute good.c --fields 'n 1 99' --input */failed/empty-*.in* a.c${nl}WA *" \
    --brute good.c --fields 'n 1 99' a.c
check "the failure comes first" judged 1 '*  input     61*WA *(saved-1)*' \
    --brute good.c --fields 'n 61 61' a.c
check "unless it is illegal now" judged 0 'AC  60 of 60 *' --brute good.c --fields 'n 1 60' a.c
check "nothing is written here" matches "$(echo *)" 'a.c good.c'
cd ..

rm -rf p
mkdir p
cp twice p/brute.bin
put_script p/gen.sh 'cat "${0%/*}/seeds/$1" 2>/dev/null || echo $(($1 % 3))'
put p/seeds/500 '61\n'
check "a rare failure" judged 1 '*  input     61*' p empty/a.c
check "fails again at once" judged 1 '*  input     61*' --stress=0.001 p empty/a.c
check "with the present answer" judged 0 'AC  4 of 4 *' --stress=0.001 p twice
check "a class is not affected" judged 0 '*AC  2 files*' p empty/a.c empty/a.c
rm p/seeds/500
check "nor is it kept for another generator" judged 0 'AC  3 of 3 *' --stress=0.001 p empty/a.c
group "remembered failures"

doubling p
cp twice p/brute.bin
put p/limits.sh "fields='n 1 99'\n"
check "a gap in the stored cases" judged 1 '*The stored inputs all pass (1 of 1)*' p empty/a.c
check "--stored" judged 0 'AC  1 of 1 *; on 1 stored input' --stored p empty/a.c
check "no gap" judged 1 "*  got       1$nl  [!T]*" p square
from_n crashes.c 'if (n == 1) abort(); printf("%lld\n", 2 * n);'
mkdir -p class/lee class/kim
cp square.c crashes.c class
in_c 'int solve(void); solve();' class/lee/main.c
echo 'int solve(void) { return 0; }' >class/lee/solve.c
check "a class has one total" expect '' 1 '*
class,crashes.c,RE,98,99,99,1,*
class/kim,,skipped,*
class/lee,,skipped,,,,,"a program of several source files (main.c, solve.c); *
class,square.c,WA,1,99,99,1,*' 'WA  4 files: *; on 1 stored and 98 generated inputs' \
    sh "$root/scripts/judge.sh" --csv p class
put tools/ann/venv/site.c ''
put tools/bob/test_sum.c '#include "sum.c"\nint main(void);'
cp twice.c tools/bob/sum.c
check "what tools and tests leave" judged 0 'skipped *venv/ *a folder that a tool has made
AC       tools/bob/sum.c
skipped *test_sum.c *a unit test*' p tools
group "stored cases, and marks"

put inc/factor.h '#define FACTOR 2\n'
put flagged.c \
    '#include <stdio.h>\n#include <factor.h>\nint main(void) { printf("%%d", FACTOR * N); }'
check "flags" expect '' 0 "Note: it was built with CPPFLAGS=-I inc and CFLAGS=-DN=3${nl}AC *" '' \
    env CPPFLAGS='-I inc' CFLAGS=-DN=3 sh "$root/scripts/judge.sh" --stored p flagged.c
check "a rerun has them" expect '' 1 "*Rerun: CFLAGS='-Iinc -DN=4' *" '' \
    env CFLAGS='-Iinc -DN=4' sh "$root/scripts/judge.sh" --stored p flagged.c
check "a wrong one is no CE" expect '' 2 '' '*CFLAGS stops every build*' \
    env CFLAGS=-fno-such-flag sh "$root/scripts/judge.sh" --stored p twice.c
from_n logs.c 'FILE *log = fopen("debug.txt", "w"); for (;;) fprintf(log, "%999lld", n);'
check "a large debug file" judged 1 '*32 MB written to a file*OLE *' --stored p logs.c
group "the user's flags and files"

rm -rf p
put_case p/1 '1\n2' 3
put_script p/brute.sh 'tr "\n" " " | { read -r a b; echo $((a + b)); }'
script 'read -r a; read -r b || exit; echo $((a + b))'
check "a lost line break" judged 2 "*put a / in --fields *(1 / 2), but not *(1 2)" \
    --fields 'a 1 3 b 1 3' p mine
check "does not hide a fault" judged 1 '*WA *' --fields 'a 1 3 b 1 3' p --run 'echo 3'
group "the fields' lines"
