# No literal or comment hides the rest of a file. A folder's rule shows the code as it was read.
. tests/lib/check.sh
. tests/lib/judging.sh

put p/a.in '1\n'
put p/a.out '3\n'
cat >p/findings.awk <<'EOF'
function own_rules(    code) {
    code = source()
    finding("it reads " (code ~ /kept/ ? "the code" : "no code") \
        (code ~ /gone/ ? " and a comment" : " alone"), "")
}
EOF

# reads FILE SOURCE: "kept" is code, and "gone" is a comment. A last line prints a wrong answer.
reads() {
    case $1 in
    *.c | *.cpp) last='#include <stdio.h>\nint main(void) { puts("7"); }' ;;
    *.py) last='print(7)' ;;
    *.js) last='console.log(7)' ;;
    *.rs) last='fn main() { println!("7") }' ;;
    esac
    printf '%s\n%b\n' "$2" "$last" >"$1"
    check "$2" judged 1 '*Looks like: it reads the code alone*' --time-limit 60 p "$1"
}

reads mine.c '/* /* gone */ int kept;'
if installed "${CXX:-c++}"; then
    reads mine.cpp 'auto s = u8R"x(")" /*)x"; int kept; /* gone " */'
    reads mine.cpp "int n = 1'000, kept; /* gone ' */"
fi
if installed python3; then
    reads mine.py 'kept = R"(" # gone )"'
fi
if installed node; then
    reads mine.js 'let s = /["/]\/*/, kept; // gone "'
    reads mine.js 'let n = 4, kept = n / 2; /* gone */'
fi
if installed rustc; then
    reads mine.rs 'const S: &str = r#"" /*"#; fn kept() {} /* gone " */'
    reads mine.rs "fn kept(_: &'static str) {} /* gone ' */"
    reads mine.rs '/* /* */ gone */ fn kept() {}'
fi
group "literals and comments"

# A row is held to its example, and this one fits only if the operator is read as one token.
cat >p/edits.txt <<'EOF'
slip a shift that is not meant
3 n [[ >>>= ]] => "="
    - n >>>= 1;
    + n = 1;
EOF
check ">>>=" judged 1 '*No fix*' --fix=0.001 p mine.c
group "the longest operator"
