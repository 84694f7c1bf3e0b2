#!/bin/sh
# Judges a solution to one of the problems, and shows the smallest input that it fails.
set -u
root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)
. "$root/scripts/lib/engine.sh"
. "$root/scripts/lib/compile.sh"
. "$root/scripts/lib/diagnose.sh"

usage() {
    cat <<EOF
usage: $0 [options] PROBLEM FILE
  PROBLEM                 one of: $(list_problems | paste -s -d ' ' -)
  FILE                    .c, .cpp, .cc, .py, .java, or any executable
  --time-limit SECONDS    for each input, by the wall clock
  --memory-limit MB       peak resident memory
  --sanitize              build C or C++ with AddressSanitizer and UBSan
  --input FILE            judge on this input only
The last line starts with AC, WA, RE, TLE, MLE, OLE or CE. Exit: 0 for AC, 1 otherwise, 2 for misuse.
FILE runs with your own rights: this is not a sandbox.
EOF
}

# scaled OPTION NUMBER FACTOR: a limit in the engine's units.
scaled() {
    number=$2 awk -v factor="$3" 'BEGIN {
        n = ENVIRON["number"]
        if (n !~ /^[0-9]*\.?[0-9]+$/ || n * factor < 1 || n + 0 > 1000000) exit 1
        printf "%d\n", n * factor + 0.5
    }' || die "$1 needs a number from 0.001 to 1000000, got '$2'"
}

# A word as the shell needs it typed.
quoted() {
    case $1 in
    *[!A-Za-z0-9_./+-]*) printf "'%s'" "$(printf '%s\n' "$1" | sed "s/'/'\\\\''/g")" ;;
    *) printf '%s' "$1" ;;
    esac
}

conclude() {
    colour=31 result=1
    [ "$1" != AC ] || colour=32 result=0
    if in_colour; then
        printf '\033[1;%sm%s\033[0m  %s\n' $colour "$1" "$2"
    else
        printf '%s  %s\n' "$1" "$2"
    fi
    exit $result
}

parse_arguments() {
    problem='' file='' time_limit='' memory_limit='' sanitize='' own_input=''
    while [ $# -gt 0 ]; do
        word=$1
        shift
        case $word in
        --time-limit=* | --memory-limit=* | --input=*) set -- "${word%%=*}" "${word#*=}" "$@" ;;
        --time-limit | --memory-limit | --input)
            [ "${1:-}" ] || die "$word needs a value"
            case $word in
            --time-limit) time_limit=$1 ;;
            --memory-limit) memory_limit=$1 ;;
            --input) own_input=$1 ;;
            esac
            shift
            ;;
        --sanitize) sanitize=yes ;;
        -h | --help) usage && exit ;;
        -*) die "unknown option $word; see --help" ;;
        *)
            [ -z "$file" ] || die "one FILE at a time, got $file and $word"
            if [ "$problem" ]; then file=$word; else problem=$word; fi
            ;;
        esac
    done
    [ "$file" ] || { usage >&2 && exit 2; }
}

# Stops at the first failure, except that a wrong answer goes on: the other answers may name the
# mistake, and a sanitizer may yet find its cause.
run_cases() {
    failed='' passed=0 tried=0 slowest=-1 most_memory=0
    while read -r case; do
        progress "input $((tried + 1)) of $total"
        run_case "$case"
        tried=$((tried + 1)) most_memory=$((peak > most_memory ? peak : most_memory))
        [ "$micros" -le "$slowest" ] || slowest=$micros slowest_case=${case##*/}
        case $verdict/$failed/$sanitize in
        AC/*) passed=$((passed + 1)) ;;
        *//* | RE/WA/yes) keep_failure "$case" ;;
        esac
        [ "$verdict" = AC ] || [ "$verdict" = WA ] || return
        record_answer "$case"
    done <"$work/cases"
}

parse_arguments "$@"
load_problem "$problem"
if [ ! -f "$file" ] || [ ! -r "$file" ]; then die "cannot read the file $file"; fi
detect_language
seconds=${time_limit:-$seconds} megabytes=${memory_limit:-$megabytes}
milliseconds=$(scaled --time-limit "$seconds" 1000) || exit 2
kib=$(scaled --memory-limit "$megabytes" 1024) || exit 2

if [ "$own_input" ]; then
    [ -r "$own_input" ] || die "cannot read the file $own_input"
    validate <"$own_input" >"$work/given.in" || die "$own_input is not within the judge's limits"
    "$reference" <"$work/given.in" >"$work/given.out"
    printf '%s\n' "$work/given" >"$work/cases"
else
    list_judge_cases >"$work/cases"
fi
total=$(($(wc -l <"$work/cases")))

if ! compile; then
    show_compile_error
    conclude CE "$file does not compile"
fi

# Whatever the submission writes into its own folder goes away with it.
caller=$PWD
mkdir "$work/run" && cd "$work/run" || exit 2
mistake=''
if run_cases && [ "$failed" ] && [ -z "$own_input" ]; then mistake=$(name_mistake); fi
[ -z "$failed" ] || shrink
progress

if [ "$failed" ]; then
    # Named by its content, so that no earlier Rerun line goes stale.
    saved=$root/build/failed/$problem-$(cksum <"$work/failure.in" | cut -d ' ' -f 1).in
    mkdir -p "${saved%/*}" && cp "$work/failure.in" "$saved"
    echo "Smallest failing input:"
    show_failure
    [ -z "$remark" ] || echo "  $remark"
    [ -z "$mistake" ] || echo "  Looks like: $mistake"
    options="${sanitize:+--sanitize }${time_limit:+--time-limit $time_limit }${memory_limit:+--memory-limit $memory_limit }"
    printf '  Rerun: %s %s--input %s %s %s\n' "$(quoted "$0")" "$options" \
        "$(quoted "${saved#"$caller"/}")" "$problem" "$(quoted "$file")"
fi
summary="$passed of $total inputs passed"
[ "$tried" = "$total" ] || summary="$summary, $((total - tried)) not run"
tenths=$((most_memory * 10 / 1024))
conclude "${failed:-AC}" \
    "$summary, slowest $(((slowest + 500) / 1000)) ms ($slowest_case), peak $((tenths / 10)).$((tenths % 10)) MB"
