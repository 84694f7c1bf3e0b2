# Trouble with the machine is never a verdict. Other systems' tools are stood in for by scripts.
. tests/lib/check.sh
. tests/lib/judging.sh
judge=$root/scripts/judge.sh
in_c 'puts("6");'

# shellcheck disable=SC2016 # for the inner shell
check "stdin is closed" expect '' 0 'AC *' '' \
    sh -c 'sh "$0" --input one asymtiling mine.c <&-' "$judge"
check "no TMPDIR" expect '' 2 '' '*/dev/null/none*' \
    env TMPDIR=/dev/null/none sh "$judge" --input one asymtiling mine.c
put_script full 'echo "cc: No space left on device" >&2; exit 1'
sh "$judge" --input one asymtiling mine.c >/dev/null
check "a full disk" expect '' 2 '' '*No space left on device' \
    env CXX=./full sh "$judge" --input one asymtiling "$root/tests/project/attempts/maxsum/mine.cpp"
echo 'echo 6' >bare
chmod +x bare
check "no #! line" judged 2 '*bare is skipped: it has no #! line*' --input one asymtiling bare
check "nor in a class" judged 0 'skipped *bare *no #! line*' --input one asymtiling bare mine.c
dd if=/dev/null of=huge.c bs=1000000 seek=5 2>/dev/null
check "a source past the limit" judged 2 '*huge.c *4 MB*' asymtiling huge.c
group "the judge itself"

# limited KIB COMMAND...
limited() {
    # shellcheck disable=SC3045 # every sh has it
    ulimit -v "$1"
    shift
    "$@"
}

if has_sanitizers; then
    export JUDGE_BUILD=tools
    check "--sanitize" limited 8000000 \
        judged 2 '*the sanitizers cannot run here*' --sanitize --input one asymtiling mine.c
    check "--fix" limited 8000000 judged 1 '*  Fix: *skipped: the sanitizers cannot run here*' \
        --fix=200 --time-limit 60 asymtiling \
        "$root/tests/project/attempts/asymtiling/subtracts_last.c"
    group "under ulimit -v"
fi

# with_cxx COMMAND: a C++ file is judged as usual.
with_cxx() {
    CXX=$1 judged 0 'AC *' --input one asymtiling six.cpp
}

if installed g++; then
    put six.cpp '#include <iostream>\nint main() { std::cout << 6; }\n'
    put_script fedora 'case " $* " in *" -static "*)
        echo "/usr/bin/ld: cannot find -lstdc++" >&2; exit 1 ;; esac; exec g++ "$@"'
    check "no static library" with_cxx ./fedora
    put_script apple 'case $* in *-Wl,--version* | *gold*) exit 1 ;; esac; exec g++ "$@"'
    check "a linker with no --version" expect '' 1 '*  Fix: *' '' env CXX=./apple sh "$judge" \
        --fix=200 asymtiling "$root/tests/project/attempts/asymtiling/odd_goes_negative.cpp"
    group "other C++ toolchains"
fi
if can_build 'clang++ -stdlib=libc++ -x c++'; then
    put six.cpp \
        '#include <bits/stdc++.h>\nint main() { std::cout << std::vector<int>(6).size(); }\n'
    check "no bits/stdc++.h" with_cxx 'clang++ -stdlib=libc++'
    group "libc++"
else
    skip "clang++ with libc++ is not installed"
fi

if installed javac; then
    put Mine.java 'public class Six { public static void main(String[] a) {
        System.out.println(6); } }\n'
    for language in ja ko; do
        check "javac in $language" expect '' 0 '*AC *' '' env \
            "_JAVA_OPTIONS=-Duser.language=$language" sh "$judge" --input one asymtiling Mine.java
    done
    check "no room for Java" limited 1000000 judged 2 '*ulimit -v*' --input one asymtiling Mine.java
    group "Java"
fi

# with_small_stack COMMAND...
with_small_stack() {
    # shellcheck disable=SC3045 # every sh has it
    ulimit -s 65520
    "$@"
}

put deep.c 'int f(int n) { volatile int a[99] = {n}; return n ? f(n - 1) + a[0] : 0; }
    int main(void) { return f(500000) < 0; }\n'
check "it is not the file's fault" with_small_stack \
    judged 2 '*only 63 MB of stack; see ulimit -Hs' --memory-limit 900 --input one asymtiling deep.c
group "a small stack"

if installed node; then
    put deep.js 'function f() { f(); }\ntry { f(); } catch (e) { console.log(6); }\n'
    check "a Mac's stack" with_small_stack \
        judged 0 'AC *' --memory-limit 900 --input one asymtiling deep.js
    group "Node"
fi
rm -rf "$root"/build/fixed/tests/project/attempts/asymtiling/odd_goes_negative.cpp
