# Rules 2 and 3: every file is accounted for, and one rule pairs cases.
# shellcheck disable=SC2016 # for the scripts
. tests/lib/check.sh
. tests/lib/judging.sh
with_doublers
without_rebuilding

while read -r input answer; do
    rm -rf p
    put "p/$input" '3\n'
    put "p/$answer" '6\n'
    check "$input with $answer" judged 1 "*  expected  6$nl  got       9$nl*WA  0 of 1 *" p square
done <<'EOF'
deep/down/1.IN deep/down/1.Ans
1.in 1.a
in/1.txt out/1.txt
in/group/1 out/group/1
in/random_00.in out/random_00.out
in/a.dat out/a.sol
input/a.csv output/a.res
input/input00.txt output/output00.txt
input/a.txt output/a.txt
inputs/a outputs/a
I.1 O.1
task.dummy.in.1a task.dummy.out.1a
1.in.txt 1.out.txt
A.in1 A.ans1
in1 out1
in1 ans1
in_1.txt out_1.txt
in1.txt ans1.txt
case2_input.txt case2_output.txt
3.input 3.output
4-in.txt 4-ans.txt
in5.txt exp5.txt
i6.txt o6.txt
input/7.txt expected/7.txt
sample_input_1.txt sample_output_1.txt
01 01.a
001.dat 001.sol
big big.ans
input.txt output.txt
add.inp add.out
test_input.txt test_output.txt
input_large.txt output_large.txt
tests/2/input.txt tests/2/output.txt
bigInput.txt bigAnswer.txt
biginput.txt bigoutput.txt
samplein.txt sampleout.txt
1.in 1.in.out
1.txt 1_ans.txt
input/01 input/01.a
out_of_range.in out_of_range.out
outputs.d/in/all_in.txt outputs.d/out/all_in.txt
input.txt expected_output.txt
EOF
put p/output.txt 'what it printed\n'
check "an answer beats an output" judged 0 "Note: not used: output.txt.${nl}AC  1 of 1 *" p twice
while read -r input answer output; do
    rm -rf p
    put "p/$input" '3\n'
    put "p/$answer" '6\n'
    put "p/$output" '9\n'
    check "$answer beats $output" judged 0 "Note: not used: $output.${nl}AC  1 of 1 *" p twice
done <<'EOF'
input1.txt expected1.txt output1.txt
1.in 1.expected 1.out
in/1.txt ans/1.txt out/1.txt
in/1.txt out/1.ans out/1.txt
1.inp 1.expected.out 1.out
EOF

# Names that differ only in an input word or an answer word are still each their own case.
rm -rf p
number=0
for name in 1 a1 i1 o1 exp1 sol_1 1-1 1.1; do
    number=$((number + 1))
    put_case "p/$name" $number $((2 * number))
done
put p/input1.txt '20\n'
put p/output1.txt '40\n'
check "each answer finds its own input" judged 0 'AC  9 of 9 *' p twice
put p/in1.txt '21\n'
check "an answer for two inputs" judged 2 '*p/output1.txt could be the answer to in1.txt or*' \
    p twice
doubling p
put p/1.ans '6\n'
put p/1.expected '6\n'
check "two answers that agree" judged 0 '*AC  1 of 1 *' p twice
put p/1.expected '7\n'
check "two that do not" judged 2 '*p/1.in has two answers, 1.ans and 1.expected; keep one' p twice
for clutter in in/1.txt:Zone.Identifier in/Thumbs.db 2.in.bak venv/2.in .DS_Store; do
    doubling p
    put "p/$clutter" '[junk]\n'
    check "$clutter is not even listed" judged 0 'AC  1 of 1 inputs passed, slowest*' p twice
done
for other in requirements.in config.h.in in/README 1.png input.txt input_format.txt sample.zip \
    my_output1.txt debug.out validate.c; do
    doubling p
    put "p/$other" '[junk]\n'
    check "$other is listed" judged 0 "Note: not used: $other.$nl*AC  1 of 1 inputs passed, s*" \
        p twice
done
doubling p
put p/2.in ''
put p/2.out ''
check "a placeholder" judged 0 'Note: not used: 2.in (empty).*AC  1 of 1 *' p twice
put p/2.in '\037\213\010'
check "a packed case" judged 2 '*p/2.in is packed with gzip*' p twice
put p/2.in 'version https://git-lfs.github.com/spec/v1\n'
check "a pointer to one" judged 2 '*p/2.in only stands for a file*' p twice
doubling p
put p/input.txt '1\n'
put p/output.txt 'stale\n'
check "scratch files give no verdict" judged 2 '*it gets WA on p/input.txt, but p/output.txt may*' \
    p twice
cp twice p/brute.bin
check "nor overrule a brute force" judged 2 '*p/output.txt differs from*' p twice
rm p/brute.bin
check "and hide none" judged 1 '*The input is p/1.in. The answer is p/1.out.*' p square
rm -rf p
put p/data.csv ''
check "no case" judged 2 '*p has no case: it holds data.csv. Name cases as in 1.in with*' p twice
put p/tests.zip ''
check "an archive in it" judged 2 '*tests.zip is an archive: unpack it*' p twice
check "an archive for it" judged 2 '*tests.zip is an archive: unpack it*' p/tests.zip twice
group "names"

doubling p
put p/a.in '4\n'
cp twice p/a.out
check "a compiler's a.out" judged 0 \
    'Note: on 1 input *no .out or .ans*AC  1 of 1 inputs passed, 1 more run with no answer*' \
    p twice
rm p/1.*
check "no answer at all" judged 2 '*p/a.in has no answer*' p twice
for stray in 2.out out2 out/2.txt test2_ans.txt; do
    doubling p
    put "p/$stray" '4\n'
    put p/try2.c ''
    check "$stray is only left over" judged 0 "Note: not used: $stray, try2.c.${nl}AC *" p twice
    put p/question02.txt '2\n'
    check "unless a file has its number" judged 2 "*p/$stray looks like an answer, and an unused*" \
        p twice
done
doubling p
put p/out/2.txt '4\n'
put p/out/2.ans '8\n'
check "one answer is not the input of another" judged 0 '*AC  1 of 1 *' p twice
for half in 2.in=2.ok big.inn=big.ans 1.in=1.ok; do
    doubling p
    put "p/${half%=*}" '3\n'
    put "p/${half#*=}" '7\n'
    check "$half" judged 2 '*p/* has the stem of an input or an answer, but is neither*' p twice
done
rm -rf p
put p/in1.txt '3\n'
put p/out1.txt '6\n'
put p/in2.txt '4\n'
check "one of a series is an input" judged 0 '*AC  1 of 1 inputs passed, 1 more run*' p twice
doubling p
ln -s nowhere p/2.in
check "a dangling link" judged 2 '*p/2.in is a link that leads nowhere*' p twice
rm p/2.in
ln -s . p/again
check "a link back up" judged 0 'AC  1 of 1 *' p twice
for pasted in '\302\240=non-breaking space (U+00A0)' '\342\210\222=typeset minus sign (U+2212)'; do
    put_case p/2 "1\n${pasted%=*}2" 2
    check "a pasted case" judged 2 "*p/2.in: line 2 has a ${pasted#*=}*" p twice
done
put_case p/2 '1 あ\343\200\200い' 2
check "a wide space amid wide letters" judged 0 'AC  2 of 2 *' p twice

# Root can read any folder, unless it gives that right up.
mkdir -m 0 p/shut
unprivileged=''
[ ! -r p/shut ] || unprivileged='setpriv --bounding-set=-dac_override,-dac_read_search'
# shellcheck disable=SC2086 # a command line
if $unprivileged true 2>/dev/null; then
    check "a folder that is shut" expect '' 2 '' '*cannot read the folder p/shut*' \
        $unprivileged sh "$root/scripts/judge.sh" p twice
else
    skip "a folder that cannot be read, as root has no setpriv here"
fi
rmdir p/shut
group "nothing is passed over"

doubling p
mkdir -p p/class/ann p/class/bob
cp twice.c p/class/ann
put_case p/class/bob/test 1 99
check "a student's own case" judged 0 '*Note: not used: class/ (1 case).*AC *' p p/class
check "or a classmate's" judged 0 '*AC  1 of 1 *' p p/class/ann/twice.c
doubling tests/p
put tests/p/generate.c 'lost'
put tests/p/limits.sh 'seconds=3\n'
check "a parent called tests" judged 0 '*AC  1 of 1 *' tests/p twice
doubling p/tests
rm -r p/class p/[12].*
cp twice.c p/tests
check "a file among the cases" judged 0 'AC  1 of 1 *' p p/tests/twice.c
put p/interactor.cpp ''
check "an interactor" judged 2 '*p/interactor.cpp: the problem is interactive*' p twice
mv p/interactor.cpp p/init.yml
check "another tool's settings" judged 0 'Note: not used: init.yml, *AC *' p twice
put p/init.yml 'checker: floats\n'
check "that change a verdict" judged 2 "*p/init.yml: DMOJ's checkers*" p twice
group "what else a folder holds"

rm -rf p
doubling p/tests
cp twice.c p/mine.c
put_case p/secret/2 4 8
put p/secret/make.c ''
put_case p/other/1 1 99
put_case p/other/2 1 99
put p/notes/plan.md ''
check "a file's own folder" judged 0 \
    "Note: not used: other/ (2 cases), secret/make.c, notes/.${nl}AC  2 of 2 *" p/mine.c
check "a named folder is read whole" judged 1 '*The input is p/other/1.in.*WA  2 of 4 *' p p/mine.c
rm -r p/tests p/secret
check "no case is read" judged 2 '*other/ (2 cases) is read only if you give it*' p/mine.c
mv p/other p/mine
check "a folder that is named after the file" judged 1 '*WA  0 of 2 *' p/mine.c
rm -r p/mine
doubling p/tests
put_script p/tests/checker.sh 'cmp -s "$2" "$3"'
check "a checker below" judged 2 '*p/tests/checker.sh is not read where it lies*' p/mine.c
check "unless it is named" judged 0 '*AC *' --checker p/tests/checker.sh p/mine.c
mv p/tests/checker.sh p
check "a checker above" judged 2 '*p/checker.sh is not read where it lies*' p/tests p/mine.c
put p/tests/limits.sh 'seconds=1\n'
check "settings below" judged 2 '*p/tests/limits.sh is not read where it lies*' p/mine.c
doubling p
number=0
while [ $number -lt 22 ]; do
    number=$((number + 1))
    put "p/try$number.c" ''
done
check "a long list is cut" judged 0 'Note: not used: try1.c, *try20.c and 2 more.*' p twice
doubling p
put p/two.h '#define TWO 2\n'
put p/mine.c '#include <stdio.h>\n#include "two.h"\nint main(void) { printf("%%d", 3 * TWO); }\n'
check "an included file is used" judged 0 'AC *' p/mine.c
put_case tests/p/1 3 6
put tests/p/generate.c '/* judge_suite */'
check "a source's text chooses no layout" judged 0 'Note: not used: generate.c.*AC *' tests/p twice
group "every file is accounted for"

doubling p/above/tests
mkdir -p p/above/src p/above/tofu
cp square.c p/above/src/main.c
cp twice.c p/above/src/old.c
cd p/above
check "a source below the tests" judged 1 "Note: not used: src/old.c, tofu/.$nl*is ./tests/1.in*" \
    src/main.c
put_script src/checker.sh 'cmp -s "$2" "$3"'
check "with a checker that is not read" judged 2 '*src/checker.sh is not read where it lies*' \
    src/main.c
put_case src/1 2 4
check "unless its own folder has a problem" judged 0 '*AC  1 of 1 *' src/main.c
put tofu/notes.txt ''
check "a folder with the name of one of ours" judged 1 '*RE *' --stored tofu --run false
for file in tofu/limits.sh tofu/tests/1.out; do
    put tofu/tests/1.in '3\n'
    put $file ''
    check "and with $file" judged 2 '*tofu is one of our problems, and also a folder here*' \
        tofu src/old.c
    rm $file
done
group "which folder is the problem"
