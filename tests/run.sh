#!/bin/sh
# run.sh [PROBLEM]: runs the test*.sh suites, two at a time, and adds up their results.
set -u
root=$(cd "$(dirname "$0")/.." && pwd)
. "$root/scripts/lib/engine.sh"
cd "$root" || exit 2
export TALLY="$work/tally"
: >"$TALLY"

if [ $# -gt 0 ]; then
    load_problem "$1"
    set -- "tests/$problem"/test*.sh
else
    set -- tests/*/test.sh tests/*/test_*.sh # the long ones first
fi

# Takes each suite that the other lane has not: only one mkdir can succeed.
lane() {
    number=0
    for suite; do
        mkdir "$work/claim$((number += 1))" 2>/dev/null || continue
        sh "$suite" </dev/null && continue
        echo "FAIL  $suite stopped early"
        echo '0 1' >>"$TALLY"
    done
}

# A pipeline keeps both lanes in the foreground, where Ctrl-C reaches them.
{ lane "$@" >&3 | lane "$@"; } 3>&1
awk '{ passed += $1; failed += $2 }
    END { print passed + 0 " passed, " failed + 0 " failed"; exit failed || !passed }' "$TALLY"
