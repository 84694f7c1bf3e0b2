# scripts/judge.sh, with a submission for each verdict.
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
prints '\033c\n' 1 "*got       [?]c$nl*${nl}WA *"
script 'printf "2%3000000s\n6\n" ""'
check "a long line of spaces" judged 0 'AC *' --input two asymtiling mine
group "comparison"

check "AC" judged 0 'AC  109 of 109 inputs passed*' \
    --time-limit=60 asymtiling/ "$root/build/asymtiling"
script 'echo 0; exit 3'
fails_as "*exit code 3*${nl}RE *" mine --input two
# shellcheck disable=SC2016 # for the script
script 'read -r n; read -r n; [ $n -lt 3 ] || kill -ABRT $$; echo 1'
fails_as "*  1$nl  expected *Later: RE, *SIGABRT*1 / 3$nl*WA *" mine
in_c 'for (;;) puts("0123456789012345678901234567890123456789");'
fails_as "*${nl}OLE *" mine.c --input one
in_c 'for (int i = 0; i < 25000; i++) *(volatile char *)malloc(4000) = 1;'
fails_as "*more than 64 MB*${nl}MLE *" mine.c --input one
fails_as "*${nl}WA *peak [19]?*.? MB" mine.c --memory-limit 500 --input one
in_c 'int ends[2], pipe(int *), fork(void); long read(), write(); pipe(ends);
    if (fork()) return read(ends[0], ends, 1), puts("2\n6"), 0;
    for (int i = 0; i < 25000; i++) *(volatile char *)malloc(4000) = 1;
    write(ends[1], ends, 1);'
if [ -d /proc/self ]; then
    fails_as "*${nl}MLE *" mine.c --input one
else
    skip "a child's memory, as there is no /proc"
fi
script 'sleep 0.5; printf "2\n6\n"'
check "waiting is not CPU time" judged 0 'AC *' --time-limit 0.4 --input two asymtiling mine
script 'while :; do :; done'
fails_as "*after 0.05 s*${nl}TLE  0 of 109 inputs passed, 108 not run*" mine --time-limit 0.05
script '(sleep 20; echo left behind >&4) & sleep 20'
fails_as "*${nl}TLE *, slowest 50 ms (given), *" mine --time-limit 0.05 --input one
if in_full && has_sanitizers; then
    in_c 'int n; scanf("%*d %d", &n); return n * 1000000000 == 7 + rand() % 2;'
    fails_as "*  3$nl*finding   mine.c:3:*signed integer overflow*${nl}RE *" mine.c --sanitize
    in_c 'char *volatile memory = malloc(1); free(memory); return *memory;'
    fails_as "*finding   AddressSanitizer: heap-use-after-free*${nl}RE *" \
        mine.c --sanitize --input one
fi
group "verdicts"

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
gets mine.c '*stderr    안녕 [?]c*Find the cause: * --sanitize *RE *' \
    "$say"'("안녕 \\033c", stderr) >= 0; }'
gets mine.c '*RE *' "$say"'("std::bad_alloc\\nMemoryError\\n", stderr) >= 0; }'
group "C"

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
group "counterexamples"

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
check "--help" judged 0 'usage: *own rights, as do the edited copies of --fix*not a sandbox.' --help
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
