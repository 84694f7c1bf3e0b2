# A checker has to accept a right output, and to reject nonsense.
# shellcheck disable=SC2016 # for the checkers
. tests/lib/check.sh
. tests/lib/judging.sh

# checked STATUS PATTERN OUTPUT: by the checker that p has.
checked() {
    check "$2" judged "$1" "$2" p --run "echo $3"
}

doubling p
put_script p/checker.sh 'cmp -s "$2" "$3" && echo same || echo other'
checked 2 '*p/checker.sh accepts the output "banana" on every input*exit with 0 to accept*' 6
for word in WA 'Wrong answer' False 0.0 'Exception in thread Thread-1:'; do
    put_script p/checker.sh "grep -q '[0-9]' \"\$2\" || exit; grep -q 6 \"\$2\" || echo '$word'"
    checked 2 "*p/checker.sh says \"$word\" on the input 1 *but exits with 0*" 7
done
put_script p/checker.sh 'grep -q 6 "$2" && echo no'
checked 0 'AC *' 6
for error in NameError RecursionError; do
    put_script p/checker.sh "grep -q 7 \"\$2\" && echo $error: deep >&2; grep -q 6 \"\$2\""
    checked 2 "*p/checker.sh failed on the input 1 *$error*" 7
done
put_script p/checker.sh '! grep -qv 6 "$2"'
checked 2 '*p/checker.sh accepts an empty output*' 6
put_script p/checker.sh 'echo "no such module" >&2; exit 1'
checked 2 '*p/checker.sh failed to accept the right output on the input 1 *no such module*' 6
put_script p/checker.sh 'read -r n <"$2"; [ "$((n))" = "$(cat "$3")" ]'
put_case p/0 0 0
checked 1 '*WA  1 of 2 *' 6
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
checked 1 '*it gets 5 points, and the answer gets 6*WA *' 5
put_script p/checker.sh 'grep -q 6 "$2" || echo "partially correct (0) nearly" >&2'
checked 0 'AC *' 6
checked 1 '*  checker   partially correct (0) nearly*the answer gets all*WA *' 5
group "points"

mv p/checker.sh p/my_checker.sh
checked 0 'Note: p/my_checker.sh is not used. To use it, add --checker p/my_checker.sh*' 6
check "--checker" judged 1 '*partially*Rerun: * --checker p/my_checker.sh --input *' \
    --checker p/my_checker.sh p --run 'echo 5'
put p/checker.rb ''
checked 2 '*p/checker.rb cannot be run*' 6
doubling p
put p/check.cpp 'lost'
checked 2 '*p/check.cpp *' 6
group "its name"
