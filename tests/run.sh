#!/bin/sh
# run.sh [PROBLEM | SUITE]: runs the suites, four at a time, and adds up their results.
set -u
cd "$(dirname "$0")/.." || exit 2
unset MAKEFLAGS MFLAGS MAKELEVEL
SHARED=$(mktemp -d "${TMPDIR:-/tmp}/tilings.XXXXXX") && export SHARED || exit 2
trap 'rm -rf "$SHARED"' EXIT
trap 'exit 130' HUP INT TERM
only=${1:-*} && only=${only%/}

if [ -f "$only" ]; then
    echo "$only"
else
    [ $# -gt 0 ] || printf '%s\n' tests/project/test*.sh
    for limits in tests/*/limits.sh; do
        folder=${limits%/*} problem=${folder#*/}
        [ "$only" = '*' ] || [ "$only" = "$problem" ] || continue
        echo "tests/each/test_solution.sh $problem"
        [ ! -f "$folder/mistakes.txt" ] || echo "tests/each/test_mistakes.sh $problem"
        for suite in "$folder"/test*.sh; do [ ! -f "$suite" ] || echo "$suite"; done
    done
fi >"$SHARED/suites"
[ -s "$SHARED/suites" ] || { echo "no problem is called '$only'" >&2 && exit 2; }
[ -f "$only" ] || "${MAKE:-make}" -s -j2 .tools cases ${1:+"PROBLEM=$only"} || exit

# Takes each suite that no other lane has: only one mkdir can succeed. A suite has to reach
# its end, report something, and write nothing on stderr.
lane() {
    number=0
    while read -r suite problem; do
        turn=$SHARED/turn$((number += 1))
        mkdir "$turn" 2>/dev/null || continue
        # shellcheck disable=SC2016 # for the inner shell
        ENDED=$turn/ended sh -c '. "$0"; : >"$ENDED"' "$suite" ${problem:+"$problem"} </dev/null >"$turn/log" 2>"$turn/errors"
        if [ ! -e "$turn/ended" ] || [ ! -s "$turn/log" ] || [ -s "$turn/errors" ]; then
            echo "FAIL  $suite${problem:+ $problem} did not run cleanly to its end (1 of 1)" >>"$turn/log"
            sed 's/^/    /' "$turn/errors" >>"$turn/log"
        fi
        cat "$turn/log"
    done <"$SHARED/suites"
}

# A pipeline keeps the lanes in the foreground, where Ctrl-C reaches them.
{ lane >&3 | lane >&3 | lane >&3 | lane; } 3>&1
cat "$SHARED"/turn*/log | awk '{ gsub(/[()]/, "") }
    /^ok / { passed += $NF } /^FAIL / { failed += $(NF - 2); passed += $NF - $(NF - 2) } /^skip / { skipped++ }
    END { print passed + 0 " passed, " failed + 0 " failed" (skipped ? ", " skipped " skipped" : ""); exit failed || !passed }'
