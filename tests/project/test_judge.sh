# scripts/judge.sh, with a submission for each verdict.
. tests/lib/check.sh
mkdir "$work/a folder" && cd "$work/a folder"
printf '2\n4\n5\n' >two # the answers are 2 and 6
echo 1 5 >one

script() {
    printf '#!/bin/sh\n%s\n' "$1" >mine && chmod +x mine
}

# prints OUTPUT STATUS PATTERN
prints() {
    script "printf '$1'"
    check "printing $1" judged "$2" "$3" --time-limit 60 --input two asymtiling mine
}

# in_c BODY
in_c() {
    printf '#include <stdio.h>\n#include <stdlib.h>\nint main(void) { %s }\n' "$1" >mine.c
}

# fails_as PATTERN FILE OPTIONS...
fails_as() {
    pattern=$1
    shift
    check "$pattern" judged 1 "$pattern" --time-limit 60 asymtiling "$@"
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
script 'awk "BEGIN { printf \"2\"; while (n++ < 300000) printf \"          \"; print \"\\n6\" }"'
check "a long line of spaces" judged 0 'AC *' --input two asymtiling mine
group "comparison"

check "AC" judged 0 'AC  109 of 109 inputs passed*' --time-limit=60 asymtiling/ "$root/build/asymtiling"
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
if [ -d /proc/self ]; then fails_as "*${nl}MLE *" mine.c --input one; else skip "a child's memory, as there is no /proc"; fi
script 'sleep 0.5; printf "2\n6\n"'
check "waiting is not CPU time" judged 0 'AC *' --time-limit 0.4 --input two asymtiling mine
script 'while :; do :; done'
fails_as "*after 0.05 s*${nl}TLE  0 of 109 inputs passed, 108 not run*" mine --time-limit 0.05
script '(sleep 20; echo left behind >&4) & sleep 20'
fails_as "*${nl}TLE * MB" mine --time-limit 0.05
if has_sanitizers; then
    in_c 'int n; scanf("%*d %d", &n); return n * 1000000000 == 7 + rand() % 2;'
    fails_as "*  3$nl*finding   mine.c:3:*signed integer overflow*${nl}RE *" mine.c --sanitize
    in_c 'char *volatile memory = malloc(1); free(memory); return *memory;'
    fails_as "*finding   AddressSanitizer: heap-use-after-free*${nl}RE *" mine.c --sanitize --input one
fi
group "verdicts"

# Only a wider board straight after width 63 comes out wrong.
sed 's/^    if (n % 2 == 1)/static int before; if (before == 63 \&\& n > 63) return before = 0; before = n; &/' \
    "$root/asymtiling/textbook.c" >mine.c
report=$(sh "$root/scripts/judge.sh" --time-limit 60 asymtiling mine.c || :)
check "two cases that fail only together" matches "$report" "*input     2$nl* 63$nl* 64$nl*2 cases fail together*earlier case*WA *"
check "the Rerun line" matches "$(sh -c "$(echo "$report" | sed -n 's/^  Rerun: //p')")" "* 63$nl* 64$nl*WA  0 of 1 *"
in_c 'int n; scanf("%*d"); while (scanf("%d", &n) == 1) while (n == 5) rand();'
printf '6\n1\n2\n3\n4\n5\n6\n' >six
fails_as "*input     1$nl* 5$nl  expected  6$nl*TLE *" mine.c --time-limit 0.05 --input six
awk 'BEGIN { print 20000; while (n++ < 20000) print 1, 0, 0, 0, 1 }' >many
in_c 'int t, endl = 0; scanf("%d", &t); while (t > 15000) rand(); while (t--) puts("0 0"); return endl;'
check "slow I/O" judged 1 '*Looks like: slow I/O*endl*TLE *' --time-limit 0.05 --input many tromino mine.c
group "counterexamples"

echo 'echo 2; echo 6' >'by sh'
check "--run" judged 0 'AC *' --run "sh 'by sh' ./" --input two --time-limit 60 asymtiling
check "--run, and its Rerun line" judged 1 "*Rerun: * asymtiling --run 'echo 7'${nl}WA *" --run='echo 7' --input two asymtiling
ln -s "$root/scripts/judge.sh" link && mkdir bin && ln -s ../link bin/judge
check "through links, from stdin" expect '2 4 5' 0 'AC *' '' sh bin/judge --input - --run "sh 'by sh'" asymtiling
group "commands"

mkdir class class/late
in_c 'puts("2\n6");' && mv mine.c class/가나.c
in_c 'puts("2\n-1000000001");' && mv mine.c "class/b$(printf '\033').c"
in_c 'for (;;);' && mv mine.c class/late/c.c
in_c 'lost;' && mv mine.c class/late/d.c
cp two class/notes.txt
check "a folder" judged 1 "\
WA       class/b[?].c       1 / 4  a negative remainder
TLE      class/late/c.c   1 / 4  not finished after 0.05 s
CE       class/late/d.c          d.c:3:*lost*
skipped  class/notes.txt
AC       class/가나.c
WA  5 files: 1 AC, 1 WA, 1 TLE, 1 CE, 1 skipped" --input two --time-limit 0.05 asymtiling class
check "all accepted" judged 0 "*${nl}AC  2 files: 1 AC, 1 skipped" --input two asymtiling class/가나.c two
check "a file is missing" judged 2 "error *cannot read*${nl}error  2 files: *" --input two asymtiling lost.c two
check "nothing to judge" judged 2 '*found no file to judge*' --input two asymtiling bin
group "a class"

echo 1 101 >outside
check "--help" judged 0 'usage: *not a sandbox.' --help
check "no arguments" judged 2 'usage: *'
check "an unknown problem" judged 2 '*choose from *asymtiling *tromino*' tiling mine.c
check "an unknown option" judged 2 '*unknown option --fast*' --fast asymtiling mine.c
check "no such file" judged 2 '*cannot read the file lost.c' asymtiling lost.c
check "not a program" judged 2 '*not executable*' asymtiling two
check "no such command" judged 2 '*cannot start no-such-ruby*' --run no-such-ruby asymtiling
check "a bad limit" judged 2 "*--time-limit needs a number*" --time-limit 1s asymtiling mine.c
check "a missing value" judged 2 '*--input needs a value' asymtiling mine.c --input
check "--sanitize on an executable" judged 2 '*needs a C or C++*' --sanitize asymtiling mine
check "an input past the limits" judged 2 '*n must be 1..100, got 101*' --input outside asymtiling mine
group "misuse"

# The submission signals the judge alone, and would then outlive it.
for signal in HUP=129 INT=130 QUIT=131 TERM=143; do
    script "(sleep 20; echo left behind >&4) & kill -${signal%=*} \$JUDGE; sleep 20"
    # shellcheck disable=SC2016 # for the inner shell
    check "$signal" matches "$(probe peak env TMPDIR="$work/tmp" sh -c 'JUDGE=$$ exec sh "$@"' sh "$root/scripts/judge.sh" \
        --time-limit 60 --input two asymtiling mine 4>&1 2>/dev/null || echo "exit $?")" "exit ${signal#*=}"
    check "no files are left" matches "$(ls -A "$work/tmp")" ''
done
group "nothing is left behind"
