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
