#!/bin/sh
# run.sh [--all] [--solutions] [PROBLEM]: runs the suites, four at a time, and adds up their
# results. --solutions leaves out the judge's own.
# run.sh SUITE... [PROBLEM]: runs those suites, in full. One of each/ is run for every problem.
set -u
cd "$(dirname "$0")/.." || exit 2
unset MAKEFLAGS MFLAGS MAKELEVEL
SHARED=$(mktemp -d "${TMPDIR:-/tmp}/tilings.XXXXXX") || exit 2
trap 'rm -rf "$SHARED"' EXIT
trap 'exit 130' HUP INT TERM
IN_FULL=''
export SHARED IN_FULL

chosen='' with_judge=yes
for word; do
    shift
    if [ "$word" = --all ]; then
        IN_FULL=yes
    elif [ "$word" = --solutions ]; then
        with_judge=''
    elif [ -f "$word" ]; then
        IN_FULL=yes
        set -- "$@" "$word"
    elif [ -f "tests/${word%/}/limits.sh" ] || [ -f "tests/practice/${word%/}/limits.sh" ]; then
        chosen=${word%/} with_judge=''
    else
        echo "no problem is called '${word%/}'" >&2
        exit 2
    fi
done

# list_problems FOLDER: the chosen ones among those in it.
list_problems() {
    for limits in "$1"/${chosen:-*}/limits.sh; do
        folder=${limits%/*}
        [ ! -f "$limits" ] || echo "${folder##*/}"
    done
}

# list SUITE...: a line for each that exists, with the problem if it takes one.
list() {
    for suite; do
        case $suite in
        */each/test_practice.sh) list_problems tests/practice | sed "s|^|$suite |" ;;
        */each/*) list_problems tests | sed "s|^|$suite |" ;;
        *) [ ! -f "$suite" ] || echo "$suite" ;;
        esac
    done
}

# The solutions come first.
list_all() {
    list tests/each/test_solution.sh
    for problem in $(list_problems tests); do
        list "tests/$problem"/test*.sh
    done
    for problem in $(list_problems tests); do
        [ ! -f "tests/$problem/mistakes.txt" ] || echo "tests/each/test_mistakes.sh $problem"
    done
    list tests/each/test_practice.sh
    for problem in $(list_problems tests/practice); do
        list "tests/practice/test_$problem.sh"
    done
    [ "$with_judge" ] || return 0
    list tests/project/test*.sh
    [ -z "$IN_FULL" ] || list tests/project/full/test*.sh
}

# run_suite FOLDER SUITE [PROBLEM]: it has to reach its end, report something, and write nothing
# on stderr.
run_suite() {
    turn=$1
    shift
    # shellcheck disable=SC2016 # for the inner shell
    ENDED=$turn/ended sh -c '. "$0"; : >"$ENDED"' "$@" </dev/null >"$turn/log" 2>"$turn/errors"
    if [ ! -e "$turn/ended" ] || [ ! -s "$turn/log" ] || [ -s "$turn/errors" ]; then
        echo "FAIL  $* did not run cleanly to its end (1 of 1)" >>"$turn/log"
        sed 's/^/    /' "$turn/errors" >>"$turn/log"
    fi
    : >"$turn/done"
}

# Takes each suite that no other lane has, as only one mkdir can succeed. Prints a line for each.
lane() {
    number=0
    while read -r line; do
        number=$((number + 1))
        mkdir "$SHARED/turn$number" 2>/dev/null || continue
        case $line in
        */each/*) run_suite "$SHARED/turn$number" "${line% *}" "${line##* }" ;;
        *) run_suite "$SHARED/turn$number" "$line" ;;
        esac
        echo "$number"
    done <"$SHARED/suites"
}

# Whenever a suite ends, prints the logs that are next in order.
print_logs() {
    next=1
    while read -r _; do
        while [ -e "$SHARED/turn$next/done" ]; do
            cat "$SHARED/turn$next/log"
            next=$((next + 1))
        done
    done
}

if [ $# -gt 0 ]; then
    list "$@"
else
    list_all
fi >"$SHARED/suites"
for target in .writers .tools; do
    "${MAKE:-make}" -s -j2 $target "PROBLEM=$chosen" || exit
done

# A pipeline keeps the lanes in the foreground, where Ctrl-C reaches them.
{ lane >&3 | lane >&3 | lane >&3 | lane; } 3>&1 | print_logs
[ "$IN_FULL" ] || echo "make test-all adds what needs more than a C compiler, or more time."
cat "$SHARED"/turn*/log | awk '
    { gsub(/[()]/, "") }
    /^ok / { passed += $NF }
    /^FAIL / { failed += $(NF - 2) }
    /^FAIL / { passed += $NF - $(NF - 2) }
    /^skip / { skipped++ }
    END {
        printf "%d passed, %d failed%s\n", passed, failed, (skipped ? ", " skipped " skipped" : "")
        exit failed || !passed
    }'
