# The judge, with one small program for each language's verdicts.
. tests/lib/check.sh
. tests/lib/judging.sh

if installed "${CXX:-c++}"; then
    gets mine.C 'AC *' '#include <cstdio>\nint main() { auto text = "6"; std::puts(text); }'
    gets MINE.CPP 'AC *' '#include <cstdio>\nint requires;\nint main() { std::puts("6"); }'
    gets mine.cc '*MLE *' 'char *volatile all;\nint main() { all = new char[1ULL << 60]; }'
fi

# takes_builds COUNT STATUS BODY: how often g++ is started on a main with that body.
takes_builds() {
    : >calls
    put std.cpp "#include <algorithm>\n#include \"bit\"\n#include <set>\n#include <string>
#include <vector>\n#include <cstdio>\n#include <utility>
using namespace std;\nint main() { puts(\"6\"); $3 }\n"
    CXX="'$PWD/logged'" judged "$2" '*[AC][CE] *' --input one asymtiling std.cpp &&
        matches "$(grep -c -e '-Wall.* -o program' calls)" "$1"
}

if installed g++; then
    put_script logged "echo \"\$*\" >>'$PWD/calls'; exec g++ \"\$@\""
    check "CE comes after every standard" takes_builds 5 1 'return zero;'
    check "a comment chooses none" takes_builds 1 0 '/* numbers, span, ranges */'
    check "C++20's name" takes_builds 2 0 'return rotl(0u, 1);'
    check "with an underscore" takes_builds 2 0 'return cmp_less(1, 0);'
    check "C++20's rules" takes_builds 2 0 'struct P { int a; }; vector<P>().emplace_back(1);'
    check "C++23's name" takes_builds 3 0 'return byteswap(0);'
    check "C++11's name" takes_builds 5 0 'char line[9]; gets(line);'
    # shellcheck disable=SC2016 # for the script
    put_script slow 'case $* in *++2a*) sleep 1 ;; esac; exec g++ "$@"'
    put late.cpp '#include <cstdio>\nconsteval int six() { return 6; }
        int main() { std::printf("%%d", six()); }'
    check "a terminal shows the first error at once" expect '' 0 '*Trying other*late.cpp:2*' '*' \
        env CXX=./slow "$tools/tests/lib/probe" typed sh "$root/scripts/judge.sh" \
        --input one asymtiling late.cpp
fi
if installed python3; then
    : >mine.py
    chmod +x mine.py
    echo 'six = 6' >beside.py
    echo 'hidden' >heapq.py
    gets mine.py 'AC *' 'import beside, heapq\nprint(beside.six)'
    gets mine.py '*"mine.py", line 1*ZeroDivisionError*RE *' 'print(1 // 0)'
    rm heapq.py
    gets mine.py "*SyntaxError: *closed${nl}CE *" 'print('
    gets mine.py '*Looks like: *Python 2*CE *' 'print 6'
    gets mine.py '*Looks like: *Python 2*RE *' 'print(raw_input())'
    gets mine.py '*Looks like: *Python 2*RE *' 'print (7) %% 1'
    gets mine.py "*NameError: name 'ranged' is not defined*'?$nl  The input is one.$nl  Find*RE *" \
        'ranged(1)'
    gets mine.py3 '*RE *' 'import sys\nsys.exit("MemoryError")'
    gets mine.py '*Looks like: it reads a file*RE *' 'name = "in.txt"\nopen(name)'
    put rewraps/gen.py 'import sys\nprint(sys.argv[1])\n'
    put rewraps/brute.py 'import io, sys\nsys.stdin = io.TextIOWrapper(sys.stdin.buffer)
try: print(input())\nexcept ValueError: print("closed")\n'
    check "a helper that rewraps stdin" judged 0 '*AC *' --stress=0.1 rewraps --run cat
fi
if installed pypy3; then
    export PYTHON=pypy3
    gets mine.py '*more than 256 MB*MLE *' 'raise MemoryError'
    unset PYTHON
fi
if installed javac; then
    gets Mine.java 'Mine.java:1: error*is not UTF-8*CE *' 'class Main { /* \276\310\263\347 */ }'
    main='public static void main(String[] words) { System.out.println(6); }'
    gets mine.java 'AC *' "\357\273\277public class Main { $main }"
    gets mine.java 'Note: *Java is 15, which rejects this file: mine.java:1*AC *' \
        "record Pair(int a) {} class Main { $main }"
fi
if installed rustc; then
    gets mine.rs '*panicked at*mine.rs:1*RE *' 'fn main() { panic!("lost") }'
    gets mine.rs 'AC *' 'fn main() { println!("6") }'
    gets mine.rs '*needs a crate*cargo build*CE *' 'use proconio::input;\nfn main() {}'
    gets mine.rs '*RE *' \
        'fn main() { eprintln!("memory allocation of 8 bytes failed"); std::process::exit(1) }'
    gets mine.rs 'AC *' 'fn main() { print!("{}", *[6].into_iter().next().unwrap()) }'
fi
if installed go; then
    gets mine.go '*panic: lost*mine.go:2*RE *' 'package main\nfunc main() { panic("lost") }'
    gets mine_test.go 'AC *' 'package main\nimport "os"\nfunc main() { os.Stdout.WriteString("6") }'
fi
if installed node; then
    gets mine.js '*TypeError: *mine.js:1*RE *' 'null.x'
    gets mine.js 'AC *' 'console.log(require("fs").readFileSync("dev/stdin").length + 2)'
    gets mine.mjs 'AC *' 'import fs from "fs"; console.log(fs.readFileSync(0).length + 2)'
    gets mine.mjs '*SyntaxError*CE *' 'import fs from "fs"; let six = ;'
    gets mine.js '*SyntaxError*CE *' 'import fs from "fs"; let six = ;'
fi
group "languages"

# allows FILE SECONDS MB SOURCE [--sanitize]: the source runs out of memory, which shows that limit.
# To spare the wait, the time is read from what the language's script prints.
allows() {
    gets "$1" "*more than $3 MB*MLE *" "$4" ${5:+"$5"}
    script=$(grep -lE "^# extensions:.* ${1##*.}( |\$)" "$root"/scripts/judge/languages/*.sh)
    task=${5:---build}
    seconds=$(CC=${CC:-cc} PYTHON=python3 ORIGIN=. MEMORY_LIMIT_KIB=0 \
        sh "$script" "${task#--}" "$1" 1 64 2>/dev/null | sed -n 's/^seconds //p')
    check "$1 gets $2 s" matches "${seconds:-1}" "$2"
}

if installed python3; then
    allows mine.py 5 160 'raise MemoryError'
    printf 'while True: pass\n' >mine.py
    check "a TLE after Python's own time" \
        judged 1 '*not finished after 5 s*TLE *' --input one asymtiling mine.py
fi
if installed javac; then
    allows mine.java 3 144 \
        'class Main { public static void main(String[] a) { a = new String[2000000000]; } }'
fi
if installed rustc; then
    allows mine.rs 1 80 'fn main() { print!("{}", vec![1u8; 1 << 60][std::env::args().count()]) }'
fi
if installed go; then
    allows mine.go 3 576 'package main\nvar all []byte\nfunc main() { all = make([]byte, 1<<46) }'
fi
if installed node; then
    allows mine.js 5 128 'const all = []; for (;;) all.push(Buffer.alloc(1 << 20, 1))'
fi
if has_sanitizers; then
    allows mine.c 5 768 \
        'volatile char a[1 << 30];\nint main(void) { for (int i = 0;; i += 999) a[i] = 1; }' \
        --sanitize
fi
group "allowances"

: >mine.cc
judge=$root/scripts/judge.sh
check "a missing compiler is named" expect '' 2 '' '*no-such-c++ is not installed; install g++' \
    env CXX=no-such-c++ sh "$judge" --input one asymtiling mine.cc
in_c 'puts("6");' ./-ok.c
printf '#!/bin/sh\nexec %s "$@"\n' "${CC:-cc}" >compiler
chmod +x compiler
check "a relative CC" expect '1 4' 1 '*WA *' '' \
    env CC=./compiler sh "$judge" --input - -- asymtiling -ok.c
cat >greedy <<EOF
case \$* in
*-lm) ! grep -q 'puts("6")' submitted.c || dd if=/dev/zero of=/dev/null bs=1100000k ;;
esac
exec ${CC:-cc} "\$@"
EOF
check "a compiler past its limits" expect '' 1 '*compiler was stopped*20 s and 1024 MB*CE *' '' \
    env CC="sh '$PWD/greedy'" sh "$judge" --input one asymtiling ./-ok.c

# CI names these two, as the usual toolchains are too old to show the difference.
if [ "${NEW_JDK:-}" ]; then
    PATH=$NEW_JDK/bin:$PATH
    gets mine.java 'Note: *needs public static void main*AC *' \
        'class Main { void main() { System.out.println(6); } }'
    gets mine.java 'Note: *rejects this file*AC *' 'void main() { IO.println(6); }'
else
    skip "an instance main, as NEW_JDK is not the folder of a JDK 25 or later"
fi
if [ "${NEW_GCC:-}" ]; then
    export CC="$NEW_GCC"
    gets old.c '*AC *' 'main() { char *p = 1; puts("6"); return !p; }'
    gets old.c '*AC *' 'int f(void) { return; }\nint main(void) { puts("6"); }'
else
    skip "old C under gcc 14 or later, as NEW_GCC does not name one"
fi
group "toolchains"
