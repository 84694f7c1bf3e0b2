# Rule 5: a checker speaks by its exit code, and has to accept the answer and reject a spoiled one.
# shellcheck disable=SC2016 # for the checkers
. tests/lib/check.sh
. tests/lib/judging.sh

# checked STATUS PATTERN OUTPUT: by the checker that p has.
checked() {
    check "$2" judged "$1" "$2" p --run "echo $3"
}

doubling p
put_script p/checker.sh 'cmp -s "$2" "$3" && echo same || echo other'
checked 2 '*p/checker.sh rejects no answer in which a value has been changed*exit with 0 to*' 6
put_script p/checker.sh 'grep -q "[0-9]" "$2" || exit; grep -q ^6 "$2" || echo WA'
checked 2 '*p/checker.sh rejects no answer*' 7
put_script p/checker.sh 'grep -q 6 "$3" && test -s "$2"'
checked 2 '*p/checker.sh rejects no answer*' 7
put_script p/checker.sh 'echo wrong: 0; echo "FormatError: none" >&2; grep -q ^6 "$2"'
checked 0 'AC *' 6
checked 1 '*WA *' 7

# raises TRACE: the checker rejects all but 6, and on 7 it ends with that trace.
raises() {
    put_script p/checker.sh "grep -q ^7 \"\$2\" && printf '$1\n' >&2; grep -q ^6 \"\$2\""
}

python='Traceback (most recent call last):\n  File "checker.py"\n    check()\n'
java='Exception in thread "main" java.lang.'
for trace in "${python}TypeError: no" "${python}RecursionError" \
    "${java}NullPointerException\n\tat C" 'TypeError: no\n    at check'; do
    raises "$trace"
    checked 2 '*p/checker.sh failed on the input 1 *' 7
done
for trace in "${python}ValueError: no" "${python}AssertionError" "${python}IndexError" \
    "${python}decimal.InvalidOperation: no" "${java}NumberFormatException: x\n\tat C" \
    'Error: no\n    at check'; do
    raises "$trace"
    checked 1 '*WA *' 7
done
put_script p/checker.sh "grep -q '^[0-9]\$' \"\$2\" || ! printf '${python}IndexError\n' >&2"
checked 2 '*p/checker.sh rejects no answer*' 7
put_script p/checker.sh 'grep -q ^6 "$2" || kill -SEGV $$'
checked 2 '*p/checker.sh rejects no answer*on one it failed: killed by signal*' 6
put_script p/checker.sh 'grep -q ^7 "$2" && exec lost; grep -q ^6 "$2"'
checked 2 '*p/checker.sh failed on the input 1 *exit code 127*' 7
put_script p/checker.sh '! grep -qv 6 "$2"'
checked 2 '*p/checker.sh accepts an empty output*' 6
put_script p/checker.sh 'echo "no such module" >&2; exit 1'
checked 2 '*p/checker.sh failed to accept the right output on the input 1 *no such module*' 6
put_script p/checker.sh 'read -r n <"$2"; [ "$((n))" = "$(cat "$3")" ]'
put_case p/0 0 0
checked 1 '*WA  1 of 2 *' 6

# spoils ANSWER TEST: a checker that rejects only a short output, and one that passes the test.
spoils() {
    rm -rf p
    put_case p/1 1 "$1"
    put_script p/checker.sh "[ \$(wc -w <\"\$2\") = \$(wc -w <\"\$3\") ] &&
        read -r first middle last <\"\$2\" && ! $2"
    checked 0 'AC *' "$1"
}

spoils '5 6 7' '[ $first -gt 90 ]'
spoils '5 6 7' '[ $middle = 0 ]'
spoils 0110 '[ $first = 0111 ]'
spoils YES '[ $first = NO ]'
spoils 'a xxy' '[ $middle = xxx ]'
put_case p/2 '1 2' '5 6 7'
put_script p/checker.sh 'read -r first _ <"$2" && grep -q "^$first" "$3"'
put_case p/1 1 5
checked 2 '*p/checker.sh accepts every answer with its last word cut off*' 5
rm -r p
put_case p/1 1 "5 6${nl}7 8"
put_script p/checker.sh '[ -s "$2" ] && head -n "$(wc -l <"$2")" "$3" | cmp -s - "$2"'
checked 2 '*p/checker.sh accepts every answer with its last line cut off*' '5 6'
put_script p/checker.sh '[ "$(tail -n 1 "$2")" = "7 8" ]'
checked 2 "*p/checker.sh accepts every answer with its first line's last word cut off*" '7 8'
doubling p
put_script p/checker.sh 'grep -qi -e ^6 -e nan "$2"'
checked 0 'AC *' 6
checked 2 '*p/checker.sh accepts an output with nan on the input 1 *' -NaN
put_case p/1 3 '6 nan'
put_script p/checker.sh 'cmp -s "$2" "$3"'
checked 0 'AC *' '6 nan'
group "one that cannot be believed"

doubling p
put_script p/checker.sh 'grep -q 6 "$2" && exit; echo "on stdout"; echo "on stderr" >&2; exit 2'
checked 0 'AC *' 'about 6'
checked 1 "*  checker   on stdout$nl            on stderr$nl*WA *" 7
put_script p/checker.sh 'grep -q 6 "$2" || kill -ABRT $$'
checked 1 '*WA *' 7
put_script p/checker.sh 'grep -q 6 "$2" && exit; printf "Traceback (most\n  File\nValueError\n"
    exit 1'
checked 1 "*  got       7$nl  checker   ValueError$nl*" 7
put_script p/checker.sh 'grep -q 7 "$2" && exit 3; grep -q 6 "$2"'
checked 2 '*p/checker.sh failed on the input 1 *exit code 3*' 7
put_script seven 'echo 7'
check "an error in a class is one line" judged 2 '*exit code 3 It is run as*' p seven seven
group "its verdicts"

put_script p/checker.sh 'read -r n <"$2"; echo "points $((n))" >&2; exit 7'
checked 0 'AC *' 6
checked 0 'AC *' 7
checked 1 '*it gets 5 points, and the answer gets 6*WA *' 5
put_script p/checker.sh 'grep -q 6 "$2" || echo "partially correct (0) nearly" >&2'
checked 0 'AC *' 6
checked 1 '*  checker   partially correct (0) nearly*the answer gets all*WA *' 5
group "points"

mv p/checker.sh p/my_checker.sh
checked 0 '*Note: if p/my_checker.sh is a checker, add --checker p/my_checker.sh*' 6
check "--checker" judged 1 '*partially*Rerun: * --checker p/my_checker.sh --input *' \
    --checker p/my_checker.sh p --run 'echo 5'
put p/checker.rb ''
checked 2 '*p/checker.rb cannot be run*' 6
doubling p
put p/check.cpp 'lost'
checked 2 '*p/check.cpp *' 6
group "its name"

rm -rf p
put p/limits.sh "fields='n 2 30'\n"
in_c 'int n; scanf("%d", &n); printf("%d %d\n", n / 2, n - n / 2);' splits.c
in_c 'int n; scanf("%d", &n); printf("%d %d\n", n / 2, n < 21 ? n - n / 2 : n / 2);' halves.c
as_program splits
as_program halves
put_script p/checker.sh 'read -r n <"$1"; read -r a b <"$2"; [ $((a + b)) = $n ]'
check "an output is not its own answer" judged 2 '*no answer compared*nothing was compared*' \
    p splits
put_case p/1 2 '1 1'
check "nor is it counted beside one" judged 0 '*AC  1 of 1 inputs passed, 28 more run with no*' \
    p splits
rm p/1.*
check "but it can be wrong" judged 1 "*  input     21$nl*got the output as ANSWER too*WA *" p halves
put_script p/checker.sh 'read -r n <"$1"; read -r a b <"$3"; [ $((a + b)) = $n ] || exit 3'
check "testlib blames the answer first" judged 1 "*  input     21$nl*WA *" p halves
put_script p/checker.sh 'exit 42'
check "one that accepts nothing gives no WA" judged 2 '*p/checker.sh has accepted no output*' \
    p splits
put_script p/checker.sh 'kill -SEGV $$'
check "its crash is an error" judged 2 '*p/checker.sh failed on *SIGSEGV*' p splits
in_c 'int n; scanf("%d", &n); printf("1 %d\n", n - 1); return n > 9;' p/brute.c
put_script p/checker.sh 'read -r n <"$1"; [ $n -le 9 ] || kill -SEGV $$
    read -r a b <"$2"; [ $((a + b)) = $n ]'
check "but not past a brute force's reach" judged 0 '*AC  8 of 8 inputs passed, 21 more*' p splits
group "with no answer"

most=5
! in_full || most=1000 # which is more inputs than a trial takes
put p/limits.sh "fields='n 2 $most'\n"
in_c 'puts("1 2");' p/brute.c
put_script p/checker.sh '[ "$(wc -w <"$2")" = "$(wc -w <"$3")" ]'
check "its WA waits for the end of its trial" judged 2 '*p/checker.sh rejects no answer*' \
    p --run 'echo 1'
group "on generated inputs"
