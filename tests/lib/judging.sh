# What the judge's suites share. It moves to an empty folder that holds two inputs. Takes $work.
mkdir "${work:?}/a folder"
cd "$work/a folder" || exit
printf '2\n4\n5\n' >two # the answers are 2 and 6
echo 1 5 >one

# script BODY: as the executable `mine`.
script() {
    printf '#!/bin/sh\n%s\n' "$1" >mine
    chmod +x mine
}

# in_c BODY [FILE]: as mine.c, or that file.
in_c() {
    printf '#include <stdio.h>\n#include <stdlib.h>\nint main(void) { %s }\n' "$1" >"${2:-mine.c}"
}

# fails_as PATTERN FILE OPTIONS...
fails_as() {
    pattern=$1
    shift
    check "$pattern" judged 1 "$pattern" --time-limit 60 asymtiling "$@"
}

# gets FILE PATTERN SOURCE [OPTION...]: on the input `one`. The source is a printf format.
gets() {
    file=$1 pattern=$2
    # shellcheck disable=SC2059 # the escapes are the point
    printf "$3\n" >"./$file"
    shift 3
    case $pattern in
    *AC\ \*) code=0 ;;
    *) code=1 ;;
    esac
    check "$file: $pattern" \
        judged $code "$pattern" --time-limit 60 --input one "$@" asymtiling "$file"
}

# put PATH TEXT: the text is a printf format. It makes any folders that the path needs.
put() {
    mkdir -p "$(dirname "$1")"
    # shellcheck disable=SC2059 # the escapes are the point
    printf -- "$2" >"$1"
}

# put_script PATH BODY
put_script() {
    mkdir -p "$(dirname "$1")"
    printf '#!/bin/sh\n%s\n' "$2" >"$1"
    chmod +x "$1"
}

# with_list FILE BODY: a C program that reads a count n and then a[0] to a[n - 1].
with_list() {
    mkdir -p "$(dirname "$1")"
    printf '%s\n' '#include <stdio.h>' 'long long a[100000];' 'int main(void) {' '    int n;' \
        '    scanf("%d", &n);' '    for (int i = 0; i < n; i++) scanf("%lld", &a[i]);' \
        "    $2" '    return 0;' '}' >"$1"
}

# put_case STEM INPUT ANSWER [EXTENSION]: STEM.in and STEM.out, each with a line end.
put_case() {
    put "$1.in" "$2\n"
    put "$1.${4:-out}" "$3\n"
}

# from_n FILE BODY: a C program that reads a number n.
from_n() {
    mkdir -p "$(dirname "$1")"
    in_c "long long n = 0; scanf(\"%lld\", &n); $2" "$1"
}

# doubling FOLDER: starts that folder afresh, with one case of the problem "print 2n".
doubling() {
    rm -rf "$1"
    put_case "$1/1" 3 6
}

# as_program NAME: builds NAME.c as NAME. That is quicker where the judge need not see a source.
as_program() {
    check "build $1.c" compile "$1" "$1.c" -w
}

# with_doublers: the executables twice, which is right, and square, which is right on 0 and 2.
with_doublers() {
    from_n twice.c 'printf("%lld\n", 2 * n);'
    from_n square.c 'printf("%lld\n", n * n);'
    as_program twice
    as_program square
}

# without_rebuilding: for a suite that judges copies of those two sources under many names. The
# judge's compiler becomes one that hands out the executables.
without_rebuilding() {
    export DOUBLERS="$PWD" REAL_CC="${CC:-cc}" STAND_IN="${root:?}/tests/lib/doublers_cc.sh"
    CC=$(printf 'sh "$%s"' STAND_IN) # which the judge expands, so the path may have spaces
    export CC
}
