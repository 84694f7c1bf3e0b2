#!/bin/sh
# Lints all C and shell. A linter that is not installed is a reported skip.
# shellcheck disable=SC2086 # the lists hold relative paths without spaces
set -u
root=$(cd "$(dirname "$0")/.." && pwd)
. "$root/scripts/lib/engine.sh"
cd "$root" || exit 2

files() {
    find . -path ./build -prune -o -name "$1" -print | sort
}

# lint TOOL COMMAND...
lint() {
    tool=$1
    shift
    if ! have "$tool"; then
        echo "skip  $tool is not installed"
    elif "$@" >"$work/findings" 2>&1; then
        echo "ok    $tool"
    else
        cat "$work/findings"
        echo "FAIL  $tool"
        status=1
    fi
}

status=0 sources=$(files '*.c') headers=$(files '*.h') scripts=$(files '*.sh')
lint "${CC:-cc}" ${CC:-cc} -std=c99 -fsyntax-only -Werror -pedantic -Wall -Wextra -Wconversion \
    -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla $sources
lint clang-format clang-format --dry-run --Werror $sources $headers
# A process for each file: clang-tidy 14 misjudges va_list in every file after its first.
lint clang-tidy xargs -I{} clang-tidy --quiet {} -- -std=c99 <<EOF
$sources
EOF
lint shellcheck shellcheck $scripts .ci/run
exit $status
