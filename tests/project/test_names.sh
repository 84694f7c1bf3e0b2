# Which of a folder's files are its cases, and which are named in an error or a note.
. tests/lib/check.sh
. tests/lib/judging.sh
with_doublers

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
input.txt expected_output.txt
EOF
put p/output.txt 'what it printed\n'
check "an answer beats an output" judged 0 'AC  1 of 1 *' p twice
rm p/expected_output.txt
put p/mine.c '/* freopen("output.txt") */'
check "a source has written it" judged 2 '*p has no case*' p twice
while read -r input answer output; do
    rm -rf p
    put "p/$input" '3\n'
    put "p/$answer" '6\n'
    put "p/$output" '9\n'
    check "$answer beats $output" judged 0 'AC  1 of 1 *' p twice
done <<'EOF'
input1.txt expected1.txt output1.txt
1.in 1.expected 1.out
in/1.txt ans/1.txt out/1.txt
EOF
for clutter in in/1.txt:Zone.Identifier in/Thumbs.db 2.in.bak requirements.in config.h.in; do
    doubling p
    put "p/$clutter" '[junk]\n'
    check "$clutter is no input" judged 0 'AC  1 of 1 inputs passed, slowest*' p twice
done
put p/2.in ''
put p/2.out ''
check "a placeholder" judged 0 'Note: p/2.in is not used, as it is empty*AC  1 of 1 *' p twice
put p/2.in '\037\213\010'
check "a packed case" judged 2 '*p/2.in is packed with gzip*' p twice
put p/2.in 'version https://git-lfs.github.com/spec/v1\n'
check "a pointer to one" judged 2 '*p/2.in only stands for a file*' p twice
doubling p
put p/input.txt '1\n'
put p/output.txt 'stale\n'
check "scratch files are no case" judged 0 'Note: input.txt and output.txt are not used*AC  1 *' \
    p twice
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
for stray in 2.out big.ans out/2.txt test2_ans.txt; do
    doubling p
    put "p/$stray" '4\n'
    check "$stray has no input" judged 2 "*p/$stray looks like an answer, but has no input*" p twice
done
doubling p
put p/big.out '4\n'
check "it may be an output" judged 0 'Note: p/big.out is not used*AC *' p twice
put p/big.inp '2\n'
check "but not beside a namesake" judged 2 '*p/big.out looks like an answer*' p twice
mv p/big.inp p/big.c
check "unless that is a source" judged 0 'AC *' p twice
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
check "a student's own case" judged 0 '*Note: the inputs in p/class are not used*AC *' p p/class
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
check "another tool's settings" judged 0 'Note: init.yml is not read*AC *' p twice
put p/init.yml 'checker: floats\n'
check "that change a verdict" judged 2 "*p/init.yml: DMOJ's checkers*" p twice
group "what else a folder holds"
