# scripts/judge.sh: what it compares, what it builds, and its command line.
. tests/lib/check.sh
. tests/lib/judging.sh

# prints OUTPUT STATUS PATTERN
prints() {
    script "printf '$1'"
    check "printing $1" judged "$2" "$3" --time-limit 60 --input two asymtiling mine
}

for output in '2\n6\n' '2\r\n6\r\n' '2 \n6\t \n' '2\n6' '2\n6\n\n'; do
    prints "$output" 0 'AC  1 of 1 inputs passed, slowest * ms (given), peak *.* MB'
done
for output in '\n2\n6\n' '2 6\n' ' 2\n6\n' '2\n\n6\n'; do
    prints "$output" 1 "*Only whitespace differs*${nl}WA *"
done
for output in '' '2\n' '2\n6\n7\n' '2\n06\n' '2\n6.0\n' '2\n6\000\n'; do
    prints "$output" 1 "*${nl}WA *"
done
prints '\033c\n' 1 "*got       ?x1Bc$nl*${nl}WA *"
script 'printf "2%3000000s\n6\n" ""'
check "a long line of spaces" judged 0 'AC *' --input two asymtiling mine
group "comparison"

right='#include <stdio.h>\nint main(void) { puts("6"); }'
gets @ok.c 'AC *' "#if BOJ && ONLINE_JUDGE\n$right\n#endif\nint never_empty;"
gets -ok.c 'AC *' "/* \276\310\263\347 */\n$right"
gets loose.c 'Note: *-pedantic-errors*loose.c:1:*AC *' "int none[0];\n$right"
gets old.c '*AC *' 'f(n) { return; }\nmain() { char *p = 1; puts("6"); return !p; }'
gets mine.c 'mine.c:2:*error*missing*mine.c:1:*warning*CE *' \
    'int unsure(void) { }\nint main(void) { return missing; }'
gets mine.c '*non-breaking spaces*line 1, column 26*CE *' 'int main(void) { return 1\302\240000; }'
gets mine.c '*saved as UTF-16*CE *' '\377\376i\000n\000t\000'
gets mine.c "mine.c: error: there is no function main, *starts${nl}CE *" 'int mian;'
say='#include <stdio.h>\nint main(void) { return fputs'
gets mine.c '*stderr    안녕 ?x1Bc*Find the cause: * --sanitize *RE *' \
    "$say"'("안녕 \\033c", stderr) >= 0; }'
gets mine.c '*AtCoder Library*CPPFLAGS=-I*CE *' '#include <atcoder/all>'
group "C"

# ends_as VERDICT STDERR COMMAND
ends_as() {
    script "printf '$2\n' >&2; $3"
    check "$2; $3" judged 1 "*$nl$1 *" folder mine
}

doubling folder
bad_alloc='terminate called after throwing an instance of \047std::bad_alloc\047'
ends_as RE MemoryError 'exit 1'
ends_as MLE '  File "mine"\nMemoryError' 'exit 1'
ends_as RE "$bad_alloc" 'exit 1'
ends_as MLE "$bad_alloc" 'kill -ABRT $$'
ends_as RE 'key not found' 'exit 127'
put lost '#!/usr/bin/env no-such-ruby\n'
chmod +x lost
check "a missing interpreter" judged 2 '*cannot start no-such-ruby*' folder lost
group "printed words decide nothing"

for problem in asymtiling/README two_by_n tofu; do
    check "$problem" judged 1 "*  The usual mistakes are in */$problem.md$nl*" \
        --stored "${problem%/*}" --run false
done
group "a failure on one of our problems points to its write-up"

echo 'echo 2; echo 6' >'by sh'
check "--run" judged 0 'AC *' --run "sh 'by sh' ./" --input two --time-limit 60 asymtiling
check "--run, and its Rerun line" judged 1 "*Rerun: * asymtiling --run 'echo 7'${nl}WA *" \
    --run='echo 7' --input two asymtiling
ln -s "$root/scripts/judge.sh" link
mkdir bin
ln -s ../link bin/judge
check "through links, from stdin" expect '2 4 5' 0 'AC *' '' \
    sh bin/judge --input - --run "sh 'by sh'" asymtiling
group "commands"

echo 1 101 >outside
# shellcheck disable=SC2016 # for the inner shell
check "the first build says so on a terminal" expect '' 0 '*building the judge first*' '' \
    probe typed env JUDGE_BUILD=absent sh -c 'exec sh "$1" 2>&1' - "$root/scripts/judge.sh"
check "and only there" expect '' 2 '' 'judge.sh: cannot build*' \
    env JUDGE_BUILD=absent sh "$root/scripts/judge.sh"
check "--version" judged 0 'tilings-judge [1-9]*.[0-9]*' --version
check "where the manual is" judged 0 "*manual starts at */scripts/README.md$nl*" --help
check "--help" judged 0 \
    'usage: *own rights, as do a folder?s limits.sh and programs*not a sandbox.' --help
check "no arguments" judged 2 'usage: *'
check "an unknown problem" judged 2 '*choose from *asymtiling *tromino*' tiling mine.c
check "an unknown option" judged 2 '*unknown option --fast*' --fast asymtiling mine.c
check "no such file" judged 2 '*cannot read the file lost.c' asymtiling lost.c
check "not a program" judged 2 '*not executable*' asymtiling two
check "no such command" judged 2 '*cannot start no-such-ruby*' --run no-such-ruby asymtiling
check "a bad limit" judged 2 "*--time-limit needs a number*" --time-limit 1s asymtiling mine.c
check "a missing value" judged 2 '*--input needs a value' asymtiling mine.c --input
check "--sanitize on an executable" judged 2 '*needs a C or C++*' --sanitize asymtiling mine
check "a bad time for --fix" judged 2 '*--fix needs a number*' --fix=soon asymtiling mine.c
check "--csv with --run" judged 2 '*does not go with --run' --csv --run true asymtiling
check "an input past the limits" judged 2 '*n must be 1..100, got 101*' \
    --input outside asymtiling mine
group "misuse"
