#!/bin/sh
# Lints all C and shell. A linter that is not installed is a reported skip.
# shellcheck disable=SC2046,SC2086 # the lists hold relative paths without spaces
set -u
root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)
. "$root/scripts/common/base.sh"
. "$root/scripts/common/scratch.sh"
cd "$root" || exit 2

# The attempts in tests/ are other people's kind of code, faults and all, and so is version1.
files() {
    find . \( -path ./build -o -name attempts -o -name version1 \) -prune -o -name "$1" -print |
        sort
}

# lint TITLE COMMAND...
lint() {
    title=$1
    shift
    if ! have "${title%% *}"; then
        echo "skip  ${title%% *} is not installed"
    elif "$@" >"$work/findings" 2>&1; then
        echo "ok    $title"
    else
        cat "$work/findings"
        echo "FAIL  $title"
        status=1
    fi
}

# A problem's folder includes nothing, polyomino only itself, and tests/ nothing of scripts/.
# shellcheck disable=SC2317 # lint calls it
one_way() {
    includes='#[[:space:]]*include'
    sources_it='(^|[;&|({]|then|do)[[:space:]]*(\.|source)[[:space:]]'
    ! {
        find tests -type f -exec \
            grep -En "($includes|$sources_it|awk .*-f)[^;&|]*scripts/" /dev/null {} +
        for limits in tests/*/limits.sh; do
            problem=${limits#tests/}
            grep -En "${includes}[[:space:]]*\"" /dev/null "${problem%/*}"/*.c
        done
        grep -En "${includes}[[:space:]]*\"" /dev/null ./*/practice/*.c
        grep -En "${includes}[[:space:]]*\".*/" domino_grid/polyomino/*.[ch]
    } | grep .
}

# Prints a line for each #include in the judge and in common/: the file, and the file that it
# includes. Both are paths from scripts/ on, less the extension.
# shellcheck disable=SC2317 # the next two call it
list_includes() {
    find scripts/judge scripts/common -name '*.[ch]' -exec grep '^#include "' /dev/null {} + |
        sed 's|^scripts/\(.*/\)\([^/]*\)\.[ch]:#include "\(.*\)\.h".*|\1\2 \1\3|' |
        sed -e :again -e 's|[a-z_][a-z_]*/\.\./||' -e 't again'
}

# A folder includes only itself and those before it. The judge's files on top come last.
# shellcheck disable=SC2317 # lint calls it
folders_in_order() {
    list_includes | awk '
        function rank(path, parts) {
            sub(/^judge\//, "", path)
            if (split(path, parts, "/") == 1)
                return length(order)
            return index(order, " " parts[1] " ")
        }
        BEGIN { order = " common base format program problem run explain fix report jobs " }
        rank($1) < rank($2) || !rank($1)' | { ! grep .; }
}

# shellcheck disable=SC2317 # lint calls it
without_cycles() {
    list_includes | tsort 2>&1 >/dev/null | { ! grep .; }
}

# A character of UTF-8 takes one column, so its later bytes are not counted.
# shellcheck disable=SC2317 # lint calls it
within_columns() {
    for file; do
        tr -d '\200-\277' <"$file" | awk -v file="$file" 'length($0) > 100 { print file ":" NR }'
    done | { ! grep .; }
}

status=0 sources=$(files '*.c') headers=$(files '*.h') scripts=$(files '*.sh')
lint 'grep for includes that point the wrong way' one_way
lint 'awk for folders of the judge that include a later one' folders_in_order
lint 'tsort for files of the judge that include each other' without_cycles
lint 'awk for lines past 100 columns' within_columns $scripts $(files '*.awk') .ci/run
lint "$CC" eval "$CC" -std=c99 -fsyntax-only -Werror -pedantic -Wall -Wextra -Wconversion \
    -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla $sources
printf '#include <bits/stdc++.h>\nusing namespace std;\n' >"$work/contest.h"
lint 'g++ after using namespace std' g++ -std=c++20 -fsyntax-only -Werror -pedantic -Wall \
    -include "$work/contest.h" -x c++ ./*/*.c ./*/practice/*.c
lint clang-format clang-format --dry-run --Werror $sources $headers
# A process for each file: clang-tidy 14 misjudges va_list in every file after its first.
lint clang-tidy xargs -P 2 -I{} clang-tidy --quiet {} -- -std=c99 <<EOF
$sources
EOF
lint shellcheck shellcheck $scripts .ci/run
exit $status
