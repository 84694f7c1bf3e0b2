# The judge with no set-up: a file's own folder, options in place of names, and remembered failures.
# shellcheck disable=SC2016 # for the scripts
. tests/lib/check.sh
. tests/lib/judging.sh
with_doublers
from_n rare.c 'printf("%lld\n", 2 * n + (n == 61));'
as_program rare
without_rebuilding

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
    "Note: not used: other problems' cases (tests/B1.in), B.c, B_brute.c, B_limits.sh.
AC  2 of 2 *" A.c
check "B" judged 0 '*cases (A1.in, A.in2), A.c.*on 1 stored and 8 generated inputs' B.c
cp A.c A_fast.c
check "another try at A" judged 0 '*AC  2 of 2 *' . A_fast.c
cp A.c C.c
check "C has nothing yet" judged 2 '*has no case for *: all are named after other sources*' C.c
rm -r B.c B_*
check "nor has B a source" judged 0 '*cases (tests/B1.in)*AC  2 of 2 *' A.c
check "a class of two problems" judged 2 '*holds several problems (a, b)*' . A.c ../twice.c ../x/B.c
check "a class of one" judged 0 '*cases (tests/B1.in)*AC  2 files*' . A.c A_fast.c
mkdir ../aside
mv A.c A_fast.c ../aside
rm tests/B1.*
put_case tests/B/1 3 9
for name in A_Watermelon.c 'A. Watermelon.c' solA.c 1850A.c abc204_a.c; do
    cp ../twice.c "$name"
    check "$name" judged 0 '*cases (tests/B/1.in)*AC  2 of 2 *' "$name"
    rm "$name"
done
mv ../aside/* .
put bruteA.c ''
put B7.out ''
check "what is nearly named after it" judged 0 '*B7.out*add --brute ./bruteA.c*AC *' A.c
rm -r tests bruteA.c B7.out
check "C gets none of A's" judged 2 '*has no case for *: all are named after other sources*' C.c
check "not even if the folder is named" judged 2 '*has no case for C.c*' . C.c
cp A.c mine.c
check "but a file with no letter does then" judged 0 '*AC  2 of 2 *' . mine.c
put limits.sh 'compare=words\n'
from_n A.c 'printf("\n %lld\n", 2 * n);'
put_case B1 1 1
check "settings for all" judged 0 '*AC  2 of 2 *' A.c
put A_limits.sh 'compare=lines\n'
slow_check "settings of its own" judged 1 '*Only whitespace differs*' A.c
cd ..

# lay_out FILE...: a fresh folder p of these sources and inputs. Only square passes the last input.
lay_out() {
    rm -rf p
    mkdir p
    for file; do
        case $file in
        *.c) from_n "p/$file" 'printf("%lld\n", 2 * n);' ;;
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
check "may all be other problems'" \
    judged 2 '*has no case for *: all are named after other sources*' p/sol.c
check "unless the folder is named" judged 1 '*WA  1 of 2 *' p p/sol.c
lay_out a.c sample-a-1 testB1
check "a word before the letter" judged 0 '*cases (testB1.in)*AC  1 of 1 *' p/a.c
lay_out greedy.c dp.c greedy_1 dp_1 1
check "cases of nobody's" judged 2 '*greedy_1.in is named after greedy.c*after no source: 1.in*' \
    p p/greedy.c
lay_out add.c add 1
check "with one source, they are its own" judged 1 '*WA  1 of 2 *' p/add.c
lay_out sol.c t1 t2
check "a letter with no source owns nothing" judged 1 '*WA  1 of 2 *' p/sol.c
lay_out A2.c A2 A1
check "a second try with no first" judged 1 '*WA  1 of 2 *' p/A2.c
lay_out C1.c C2.c C1 C2
check "two problems with one letter" judged 0 '*cases (C2.in)*AC  1 of 1 *' p/C1.c
lay_out main.c test.c test/1
check "test.c owns no test" judged 1 '*WA  0 of 1 *' p/main.c
lay_out contest/A.c contest/B.c cases/A_1 cases/B_1
check "cases in another folder" judged 0 '*cases (B_1.in)*AC  1 of 1 *' p/cases p/contest/A.c
lay_out 1.c 2.c 1 2
check "tries that are numbered" judged 1 '*WA  1 of 2 *' p/1.c
lay_out A.c A_wa.c A1 A_wa
check "a case of another try" judged 1 '*WA  1 of 2 *' p/A.c
lay_out a_plus_b.c a b
check "cases that are lettered" judged 1 '*WA  1 of 2 *' p/a_plus_b.c
lay_out a.c a b
check "problems that are" judged 0 '*cases (b.in)*AC  1 of 1 *' p/a.c
lay_out exp.c mul.c exp mul
check "a problem that is called by an answer word" judged 0 '*AC  1 of 1 *' p/exp.c
lay_out A/main.c B/main.c A/test/1 B/test/1
check "a folder for each problem" judged 0 '*cases (B/test/1.in)*AC  1 of 1 *' p p/A/main.c
check "which are no class" judged 2 '*for more than one*' p/A/main.c p/B/main.c
lay_out spell_checker.c checker.c 1
check "the judged file has no role" judged 1 '*WA  0 of 1 *' p/checker.c
rm p/checker.c
check "whatever it is called" judged 1 '*WA  0 of 1 *' p/spell_checker.c
group "rule 4: whose files they are"

mkdir empty
cd empty
cp ../rare a
cp ../twice.c good.c
check "options for names" judged 1 "*  input     61$nl*
  Rerun: * --brute good.c --fields 'n 55 69' --input */failed/empty-*.in* a${nl}Reached *WA *" \
    --brute good.c --fields 'n 55 69' a
check "the failure comes first" \
    judged 1 '*  input     61*saved-1, which failed in an earlier run*' \
    --brute good.c --fields 'n 61 61' a
check "unless it is illegal now" judged 0 '*AC  6 of 6 *' --brute good.c --fields 'n 55 60' a
put_script validator.sh 'read -r n; [ $n != 61 ]'
check "or the validator rejects it" judged 0 '*AC  14 of 14 *' --brute good.c --fields 'n 55 69' a
rm validator.sh
check "nothing is written here" matches "$(echo *)" 'a good.c'
cd ..

rm -rf p
mkdir p
cp twice p/brute.bin
put_script p/gen.sh '[ -f "${0%/*}/seeds/$1" ] && echo 61 || echo $(($1 % 3))'
put p/seeds/110 ''
check "a rare failure" judged 1 '*  input     61*' p rare
check "fails again at once" judged 1 '*  input     61*' --stress=0.001 p rare
check "with the present answer" judged 0 '*AC  4 of 4 *' --stress=0.001 p twice
check "a class is not affected" judged 0 '*AC  1 file*' --csv p rare
rm p/seeds/110
check "nor is it kept for another generator" judged 0 '*AC  3 of 3 *' --stress=0.001 p rare
group "remembered failures"

doubling p
cp twice p/brute.bin
put p/limits.sh "fields='n 1 70'\n"
check "a gap in the stored cases" judged 1 '*The stored inputs all pass (1 of 1)*' p rare
check "--stored" judged 0 'AC  1 of 1 *; on 1 stored input' --stored p rare
check "no gap" judged 1 "*shrunk from p/1.in. The answer is from p/brute.bin; *$nl  Rerun*" \
    p square
from_n crashes.c 'if (n == 1) abort(); printf("%lld\n", 2 * n);'
mkdir -p class/lee class/kim
cp square.c crashes.c class
in_c 'int solve(void); solve();' class/lee/main.c
echo 'int solve(void) { return 0; }' >class/lee/solve.c
slow_check "a class has one total" expect '' 1 '*
class,crashes.c,RE,69,70,70,1,*
class/kim,,skipped,*
class/lee,main.c,CE,0,0,70,*
class/lee,solve.c,CE,0,0,70,*
class,square.c,WA,1,70,70,1,*' '*WA  5 files: *; on 1 stored and 69 generated inputs' \
    sh "$root/scripts/judge.sh" --csv p class
put tools/ann/venv/site.c ''
put tools/bob/test_sum.c '/* important: sum.c */ int main(void) { return 0; }'
cp twice.c tools/bob/sum.c
check "every source gets a verdict" judged 1 'skipped *venv/ *a folder that a tool has made
AC       tools/bob/sum.c
WA       tools/bob/test_sum.c *' --stored p tools
put_script p/brute.sh 'read -r n; [ $n -le 10 ] && echo $((2 * n))'
rm p/brute.bin
put_script silent 'exit 0'
check "past the reach, only a right file gets marks" judged 1 '*
.,silent,WA,0,70,70,*
.,square,WA,1,70,70,*
.,twice,AC,70,70,70,*' --csv p silent square twice
group "stored cases, and marks"

put inc/factor.h '#define FACTOR 2\n'
put flagged.c \
    '#include <stdio.h>\n#include <factor.h>\nint main(void) { printf("%%d", FACTOR * N); }'
check "flags" expect '' 0 "Note: it was built with CPPFLAGS=-I inc and CFLAGS=-DN=3${nl}AC *" '' \
    env CPPFLAGS='-I inc' CFLAGS=-DN=3 sh "$root/scripts/judge.sh" --stored p flagged.c
check "a rerun has them" expect '' 1 "*Rerun: CFLAGS='-Iinc -DN=4' *" '' \
    env CFLAGS='-Iinc -DN=4' sh "$root/scripts/judge.sh" --stored p flagged.c
check "a wrong one is no CE" expect '' 2 '' '*CFLAGS stops every build*' \
    env CFLAGS=-fno-such-flag sh "$root/scripts/judge.sh" --stored p flagged.c
from_n logs.c 'FILE *log = fopen("debug.txt", "w"); for (;;) fprintf(log, "%999lld", n);'
slow_check "a large debug file" judged 1 '*32 MB written to a file*OLE *' --stored p logs.c
group "the user's flags and files"

rm -rf p
put_case p/1 '1\n2' 3
put_script p/brute.sh 'tr "\n" " " | { read -r a b; echo $((a + b)); }'
script 'read -r a; read -r b || exit; echo $((a + b))'
check "a lost line break" judged 2 "*put a / in --fields *(1 / 2), but not *(1 2)" \
    --fields 'a 1 3 b 1 3' p mine
check "does not hide a fault" judged 1 '*WA *' --fields 'a 1 3 b 1 3' p --run 'echo 3'
group "the fields' lines"
