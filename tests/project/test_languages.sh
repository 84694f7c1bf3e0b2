# scripts/judge.sh, with one small program for each language's verdicts.
. tests/lib/check.sh
cd "$work"
echo 1 5 >one # the answer is 6

# gets FILE PATTERN SOURCE: the source is a printf format.
gets() {
    # shellcheck disable=SC2059 # the escapes are the point
    printf "$3\n" >"./$1"
    case $2 in *AC\ \*) status=0 ;; *) status=1 ;; esac
    check "$1: $2" judged $status "$2" --time-limit 60 --input one asymtiling "$1"
}

installed() {
    have "$1" || { skip "$1 is not installed" && return 1; }
}

right='#include <stdio.h>\nint main(void) { puts("6"); }'
gets @ok.c 'AC *' "#if BOJ && ONLINE_JUDGE\n$right\n#endif\nint never_empty;"
gets -ok.c 'AC *' "/* \276\310\263\347 */\n$right"
gets loose.c 'Note: *-pedantic-errors*loose.c:1:*AC *' "int none[0];\n$right"
gets mine.c 'mine.c:2:*error*missing*mine.c:1:*warning*CE *' 'int unsure(void) { }\nint main(void) { return missing; }'
gets mine.c '*non-breaking spaces*line 1, column 26*CE *' 'int main(void) { return 1\302\240000; }'
gets mine.c '*stderr    안녕 [?]c*RE *' '#include <stdio.h>\nint main(void) { fputs("안녕 \\033c", stderr); return 1; }'
gets mine.c '*RE *' '#include <stdio.h>\nint main(void) { fputs("std::bad_alloc\\nMemoryError\\n", stderr); return 1; }'
if installed "${CXX:-c++}"; then
    gets mine.C 'AC *' '#include <cstdio>\nint main() { auto text = "6"; std::puts(text); }'
    gets MINE.CPP 'AC *' '#include <cstdio>\nint requires;\nint main() { std::puts("6"); }'
    gets mine.cc '*MLE *' 'char *volatile all;\nint main() { all = new char[1ULL << 60]; }'
fi
if installed python3; then
    : >mine.py && chmod +x mine.py && echo 'six = 6' >beside.py && echo 'hidden' >heapq.py
    gets mine.py 'AC *' 'import beside, heapq\nprint(beside.six)'
    gets mine.py '*"mine.py", line 1*ZeroDivisionError*RE *' 'print(1 // 0)'
    gets mine.py '*SyntaxError*CE *' 'print('
fi
if installed pypy3; then
    export PYTHON=pypy3
    gets mine.py '*more than 256 MB*MLE *' 'raise MemoryError'
    unset PYTHON
fi
if installed javac; then
    gets Mine.java 'Mine.java:1: error*is not UTF-8*CE *' 'class Main { /* \276\310\263\347 */ }'
fi
if installed rustc; then
    gets mine.rs '*panicked at*mine.rs:1*RE *' 'fn main() { panic!("lost") }'
    gets mine.rs 'AC *' 'fn main() { println!("6") }'
fi
if installed go; then
    gets mine.go '*panic: lost*mine.go:2*RE *' 'package main\nfunc main() { panic("lost") }'
    gets mine_test.go 'AC *' 'package main\nimport "os"\nfunc main() { os.Stdout.WriteString("6") }'
fi
if installed node; then
    gets mine.js '*TypeError: *mine.js:1*RE *' 'null.x'
    gets mine.js 'AC *' 'console.log(require("fs").readFileSync("dev/stdin").length + 2)'
fi
group "languages"

: >mine.cc
check "a missing compiler is named" expect '' 2 '' '*no-such-c++ is not installed; install g++' \
    env CXX=no-such-c++ sh "$root/scripts/judge.sh" --input one asymtiling mine.cc
printf '#!/bin/sh\nexec %s "$@"\n' "${CC:-cc}" >compiler && chmod +x compiler
check "a relative CC" expect '1 4' 1 '*WA *' '' env CC=./compiler sh "$root/scripts/judge.sh" --input - -- asymtiling -ok.c
echo 'case $* in *-lm) dd if=/dev/zero of=/dev/null bs=1100000k ;; esac' >greedy
check "a compiler past its limits" expect '' 1 '*compiler was stopped*20 s and 1024 MB*CE *' '' \
    env CC="sh '$work/greedy'" sh "$root/scripts/judge.sh" --input one asymtiling @ok.c
group "toolchains"
