# A problem's own programs, where a test takes seconds or needs another language.
. tests/lib/check.sh
. tests/lib/judging.sh
with_doublers
right='printf("%lld\n", 2 * n);'

put p/limits.sh "seconds=5 fields='n 1 2'\n"
from_n p/reference.c "long clock(); while (n == 1 && clock() < 1500000); $right"
check "a reference gets the problem's time" judged 1 "*  input     1$nl  expected  2$nl*" p square
rm -r p
put p/limits.sh "seconds=0.1 fields='n 1 9'\n"
from_n p/brute.c "while (n == 3) rand(); $right"
check "time ends the reach on any input" judged 0 '*not finished after 1 s*AC  2 of 2 *' p twice
put_case p/1 4 8
check "but for a tiny one inside it" judged 2 '*p/brute.c failed on *it seems to hang' p twice
rm p/limits.sh p/1.*
from_n p/brute.c 'for (;;) rand();'
# shellcheck disable=SC2016 # for the generator
put_script p/gen.sh 'echo $((1000 + $1 % 2))'
check "it answers nothing" judged 2 '*answered no input*call it reference*' p twice
group "time and reach"

if installed python3; then
    rm -r p
    put p/lib/util.py 'def answer(n): return 2 * n\n'
    cat >p/brute.py <<'EOF'
import atexit, sys, threading
from lib.util import answer
state = sys.modules["threading"].__dict__.setdefault("runs", [])
state.append(1)
assert __name__ == "__main__" and len(state) == 1 and len(sys.argv) == 1
n = int(open(0).read() if len(__file__) % 2 else input())
said = []
atexit.register(lambda: print(said[0]))
threading.Thread(target=lambda: said.append(answer(n))).start()
EOF
    put p/gen.py 'import random, sys\nrandom.seed(int(sys.argv[1]))\nprint(random.randint(3, 9**9))'
    first=$(python3 p/gen.py 1)
    for PYTHON in python3 pypy3; do
        installed $PYTHON || continue
        export PYTHON
        check "$PYTHON: each run is as a fresh one" judged 0 '*AC  1 file*100 generated inputs' \
            --csv p twice
    done
    unset PYTHON
    from_n first.c "if (n == $first) n = 0; $right"
    check "with the same random numbers" judged 1 "*  input     $first$nl*" p first.c
    put p/lib/util.py 'def answer(n): return n * n\n'
    check "an edited package" judged 0 '*AC  1 file*' --csv p square
    mkdir late
    cp p/gen.py late
    for ending in 'out = open(1, "w"); out.write(answer)' 'print(answer, end=""); exit()' \
        'out = open(1, "w"); write = lambda: out.write(answer); write()' \
        'sys.stdout = open(1, "w"); print(answer)' 'print(answer); sys.stdout.close()'; do
        put late/brute.py "import sys\nanswer = str(2 * int(input()))\n$ending\n"
        check "written at the exit: $ending" judged 0 '*AC  1 file*' --csv late twice
    done
    put p/lib/util.py 'def answer(n): raise KeyError(n)\n'
    check "a thread that dies" judged 2 '*p/brute.py *KeyError*' p square
    put p/gen.py 'import random\nprint(random.randint(1, 9**9))'
    cp twice.c p/reference.c
    check "no seed gives fresh numbers" judged 0 '*random.seed(int(sys.argv?1?))*AC  [1-9]* of *' \
        --stress=0.001 p twice
    put p/gen.py 'import sys\nprint(int(sys.argv[1]) + hash("word") %% 1000)'
    check "the hashes of words are fixed" judged 0 '*AC  1 file*' --csv p twice
    put p/gen.py 'import sys\nsys.exit(4)'
    check "an exit code" judged 2 '*with the seed 1: exit code 4' p twice
    put p/gen.py 'import sys, time\ntime.sleep(0.3)\nprint(2 + int(sys.argv[1]))'
    check "a slow one" judged 1 "*  input     3$nl*" p square

    put package/problem.yaml 'limits: {memory: 64}\n'
    put_case package/data/secret/1 3 6 ans
    put big.py 'x = b"a" * (110 << 20)\nprint(6)\n'
    check "a package's memory limit" judged 1 '*more than 64 MB*MLE *' package big.py

    doubling real
    put real/checker.py 'import sys\nout = open(sys.argv[2]).read()
assert int(out) < 7 or len(out) + out\nassert out == "6\\n"\n'
    check "a checker's own exception" judged 2 '*real/checker.py failed on *TypeError*' real square
    check "one that says it cannot parse" judged 1 '*ValueError*WA *' real --run 'echo six'

    doubling 'a:b'
    put 'a:b/beside.py' 'six = 6\n'
    put 'a:b/mine.py' 'import beside\nprint(beside.six)\n'
    check "a colon in the path" judged 0 'AC *' 'a:b/mine.py'
    doubling q
    check "a part of another file" judged 1 '*WA *beside.py*AC *mine.py*' q 'a:b'
    group "Python"
fi

if installed g++; then
    doubling q
    put 23.cpp '#include <string>\n#include <cstdio>
        int main() { std::puts(std::string("ab").contains("b") ? "6" : ""); }\n'
    check "C++23" judged 0 'AC *' q 23.cpp
    put 20.cpp '#include <vector>\nint main() { std::vector<int> v; std::erase(v, 1);\nlost; }\n'
    check "the errors are C++20's" judged 1 "20.cpp:3:*lost*CE *" q 20.cpp
    put 14.cpp '#include <bits/stdc++.h>\nusing namespace std;\nint gcd = 6;
        auto six() { return gcd; }\nint main() { cout << six(); }\n'
    check "C++14" judged 0 'AC *' q 14.cpp
    put habits/brute.cpp '#include <iostream>
        int main() { int n; std::cin >> n; int none[n - 1]; std::cout << -(-n << 1); }'
    check "habits that do no harm" judged 0 '*AC  3 of 3 *' --fields 'n 1 3' habits twice
    put q/check.cpp '#include <fstream>\nint main(int, char **v) { int n = 0;
        std::ifstream(v[2]) >> n; return n < 6; }\n'
    check "check.cpp" judged 0 'AC *' q square
    put wide/brute.cpp '#include <iostream>\nint main() { int n; std::cin >> n; std::cout << n; }'
    check "a number too large to read" judged 0 '*past the reach of wide/brute.cpp*AC *' \
        --fields 'n 2147483646 2147483649' wide --run cat
    group "C++"
fi
if installed javac; then
    doubling q
    put Six.java 'class Six { public static void main(String[] a) { System.out.println(6); } }\n'
    check "no note about BOJ" judged 0 'AC *' q Six.java
    put q/checker.java 'class C { public static void main(String[] a) throws Exception {
        int n = new java.util.Scanner(new java.io.File(a[1])).nextInt(); assert n == 6; } }\n'
    check "a checker's assert" judged 1 '*AssertionError*WA *' q square
    group "Java"
fi
if installed node; then
    doubling q
    put js/six.js 'module.exports = 6;\n'
    put js/mine.js 'console.log(require("./six"));\n'
    check "a file beside it, and no colour" expect '' 0 'AC *' '' \
        env FORCE_COLOR=1 sh "$root/scripts/judge.sh" q js/mine.js
    group "JavaScript"
fi

rm -rf p
put p/limits.sh "fields='s [a-z] 1 1000 / p [a-z] 1 1000'\n"
cat >p/brute.c <<'EOF'
#include <stdio.h>
#include <string.h>
int main(void) {
    char s[1001], p[1001];
    int found = 0;
    scanf("%s %s", s, p);
    for (int i = 0; s[i]; i++)
        found += strncmp(s + i, p, strlen(p)) == 0;
    printf("%d\n", found);
}
EOF
sed 's/i = 0;/i = 1;/' p/brute.c >mine.c
check "a fix passes the smallest inputs, however short the time" judged 1 \
    '*with this edit it passes [1-9]?? generated inputs*' --stress=0.001 --fix=200 p mine.c
rm -rf "$root/build/fixed$work"
group "a fix"
