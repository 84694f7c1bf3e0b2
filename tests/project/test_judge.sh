# scripts/judge.sh, with a submission for each verdict and each language.
. tests/lib/harness.sh
subject=judge.sh
load_problem asymtiling
mkdir "$work/a folder" "$work/tmp" && cd "$work/a folder" || exit 2
printf '2\n4\n5\n' >two # the answers are 2 and 6

# judged STATUS PATTERN ARGUMENTS...: fd 4 is open in everything that the judge starts, so this
# waits for any process left behind, and sees what it writes there.
judged() {
    want="$2${nl}exit $1"
    shift 2
    matches "$(TMPDIR=$work/tmp sh "$root/scripts/judge.sh" "$@" 2>&1 4>&1; echo "exit $?")" "$want" &&
        matches "$(ls -A "$work/tmp")" ''
}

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
group "comparison"

check "AC" judged 0 'AC  109 of 109 inputs passed*' --time-limit=60 asymtiling/ "$root/asymtiling/asymtiling.c"
in_c 'puts("0"); return 3;'
fails_as "*exit code 3*${nl}RE *" mine.c
in_c 'abort();'
fails_as "*SIGABRT*${nl}RE *" mine.c
in_c 'for (;;) puts("0123456789012345678901234567890123456789");'
fails_as "*${nl}OLE *" mine.c
in_c 'for (int i = 0; i < 25000; i++) *(volatile char *)malloc(4000) = 1;'
fails_as "*more than 64 MB*${nl}MLE *" mine.c
fails_as "*${nl}WA *peak [19]?*.? MB" mine.c --memory-limit 500 --input two
in_c 'for (;;);'
fails_as "*after 0.2 s*${nl}TLE  0 of 109 inputs passed, 108 not run*" mine.c --time-limit 0.2
script '(sleep 20; echo left behind >&4) & sleep 20'
fails_as "*${nl}TLE * MB" mine --time-limit 0.2
in_c 'return missing;'
fails_as "*mine.c:3:*missing*${nl}CE *" mine.c
in_c "return 1$(printf '\302\240')000;"
fails_as "*non-breaking spaces*line 3, column 26*${nl}CE *" mine.c
if can_build "${CC:-cc} -fsanitize=address,undefined"; then
    in_c 'int n; scanf("%*d %d", &n); return n * 1000000000 == 7 + rand() % 2;'
    fails_as "*  3$nl*finding   mine.c:3:*signed integer overflow*${nl}RE *" mine.c --sanitize
    in_c 'char *volatile memory = malloc(1); free(memory); return *memory;'
    fails_as "*finding   AddressSanitizer: heap-use-after-free*${nl}RE *" mine.c --sanitize
else
    skip "--sanitize, as ${CC:-cc} has no ASan and UBSan"
fi
group "verdicts"

# Only a wider board straight after width 63 comes out wrong.
cat >mine.c <<EOF
#include "$root/tests/asymtiling/textbook.h"
static int64_t answer(int64_t n) {
    static int64_t before;
    const int stale = before == 63 && n > 63;
    before = n;
    return stale ? 0 : (tilings(n) - symmetric(n) + MODULUS + MODULUS) % MODULUS;
}
EOF
report=$(sh "$root/scripts/judge.sh" --time-limit 60 asymtiling mine.c)
check "two cases that fail only together" matches "$report" "*input     2$nl* 63$nl* 64$nl*2 cases fail together*WA *"
check "an unknown mistake is not named" not matches "$report" '*Looks like*'
check "the Rerun line" matches "$(sh -c "$(echo "$report" | sed -n 's/^  Rerun: //p')")" "* 63$nl* 64$nl*WA  0 of 1 *"
in_c 'int n; scanf("%*d"); while (scanf("%d", &n) == 1) while (n == 5) rand();'
printf '6\n1\n2\n3\n4\n5\n6\n' >six
fails_as "*input     1$nl* 5$nl  expected  6$nl*TLE *" mine.c --time-limit 0.5 --input six
# The answers of a known mistake, but for one.
script "'$tools/tests/asymtiling/wrong/negative_remainder' | sed 's/^6\$/7/'"
build build/tools/tests/asymtiling/wrong/negative_remainder
check "a near match is not named" matches "$(sh "$root/scripts/judge.sh" --time-limit 60 asymtiling mine)" \
    "*got       7$nl  Rerun*"
group "counterexamples"

if have "${CXX:-c++}"; then
    printf '#include <cstdio>\nint main() { auto text = "2\\n6"; std::puts(text); }\n' >mine.cpp
    check "C++" judged 0 'AC *' --input two --time-limit 60 asymtiling mine.cpp
else
    skip "C++, as ${CXX:-c++} is not installed"
fi
if have python3; then
    printf 'print(2)\nprint(6)\n' >mine.py
    check "Python" judged 0 'AC *' --input two --time-limit 60 asymtiling mine.py
    echo 'print(1 // 0)' >mine.py
    fails_as "*ZeroDivisionError*${nl}RE *" mine.py
    echo 'print(' >mine.py
    fails_as "*SyntaxError*${nl}CE *" mine.py
else
    skip "Python, as python3 is not installed"
fi
if javac -version >/dev/null 2>&1; then
    printf '%s\n' 'package boj;' 'class Helper {}' ' public class Solution {' \
        'public static void main(String[] a) { System.out.println("2\n6"); } }' >mine.java
    check "Java" judged 0 'AC *' --input two --time-limit 60 asymtiling mine.java
else
    skip "Java, as javac is not installed"
fi
: >mine.cc
check "a missing compiler is named" expect '' 2 '' '*no-such-c++ is not installed*' \
    env CXX=no-such-c++ sh "$root/scripts/judge.sh" asymtiling mine.cc
group "languages"

echo 1 101 >outside
check "--help" judged 0 'usage: *not a sandbox.' --help
check "no arguments" judged 2 'usage: *'
check "an unknown problem" judged 2 '*choose from asymtiling domino_grid tromino' tiling mine.c
check "an unknown option" judged 2 '*unknown option --fast*' --fast asymtiling mine.c
check "no such file" judged 2 '*cannot read the file lost.c' asymtiling lost.c
check "not a program" judged 2 '*not executable' asymtiling two
check "a bad limit" judged 2 "*--time-limit needs a number*" --time-limit 1s asymtiling mine.c
check "a missing value" judged 2 '*--input needs a value' asymtiling mine.c --input
check "--sanitize on an executable" judged 2 '*needs a C or C++*' --sanitize asymtiling mine
check "an input past the limits" judged 2 '*n must be 1..100, got 101*' --input outside asymtiling mine.c
group "misuse"

# measure gives the judge a process group, and the submission sends that group the signal.
interrupted_by() {
    script "(sleep 20; echo left behind >&4) & kill -$1 -\$JUDGE; sleep 20"
    # shellcheck disable=SC2016 # for the inner shell
    matches "$(measure /dev/null env TMPDIR="$work/tmp" sh -c 'JUDGE=$$ exec sh "$@"' sh \
        "$root/scripts/judge.sh" --time-limit 60 asymtiling mine 4>&1 && echo "$outcome $code")" "exit $2" &&
        matches "$(ls -A "$work/tmp")" ''
}

check "Ctrl-C" interrupted_by INT 130
check "SIGTERM" interrupted_by TERM 143
group "nothing is left behind"
