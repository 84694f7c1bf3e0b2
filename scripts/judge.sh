#!/bin/sh
# Judges solutions to one of the problems, and shows the smallest input that each fails.
set -u
self=$0
while [ -h "$self" ]; do self=$(CDPATH='' cd -P -- "$(dirname -- "$self")" && link=$(readlink "./${self##*/}") &&
    case $link in /*) printf '%s' "$link" ;; *) printf '%s' "$PWD/$link" ;; esac) || exit 2; done
root=$(CDPATH='' cd -P -- "$(dirname -- "$self")/.." && pwd)
. "$root/scripts/common/base.sh"
. "$root/scripts/common/problem.sh"
. "$root/scripts/judge/language.sh"
. "$root/scripts/judge/failure.sh"
. "$root/scripts/judge/diagnose.sh"
. "$root/scripts/judge/report.sh"
. "$root/scripts/judge/verdict.sh"
. "$root/scripts/judge/class.sh"

usage() {
    printable <<EOF
usage: $0 [options] PROBLEM FILE...
  PROBLEM                 one of: $(list_problems)
  FILE                    $(list_extensions), or any executable
                          several files, or a folder, get one row each
  --run COMMAND           judge this command line, in place of a FILE
  --input FILE            judge on this input only; - is stdin
  --time-limit SECONDS    for each input: CPU time, or wall time if that is less
  --memory-limit MB       peak resident memory
  --sanitize              build C or C++ with AddressSanitizer, UBSan and bounds checks
Compiling may take $compile_seconds s and $compile_megabytes MB.
The last line starts with AC, WA, RE, TLE, MLE, OLE or CE. Exit: 0 for AC, 1 otherwise, 2 for misuse.
FILE runs with your own rights: this is not a sandbox.
EOF
}

# scaled OPTION NUMBER FACTOR: a limit in the runner's units.
scaled() {
    number=$2 awk -v factor="$3" 'BEGIN {
        n = ENVIRON["number"]
        if (n !~ /^[0-9]*\.?[0-9]+$/ || n * factor < 1 || n + 0 > 1000000) exit 1
        printf "%d\n", n * factor + 0.5
    }' || die "$1 needs a number from 0.001 to 1000000, got '$2'"
}

# Leaves the files in "$@": each word comes off the front, and a file goes on at the back.
problem='' command='' own_input='' time_limit='' memory_limit='' sanitize='' option='' ended=''
own_milliseconds='' own_kib=''
for word; do
    shift
    case $ended$option/$word in
    /--run=* | /--input=* | /--time-limit=* | /--memory-limit=*) option=${word%%=*} word=${word#*=} ;;
    esac
    [ "$word" ] || [ -z "$option" ] || break
    case $ended$option/$word in
    --run/*) command=$word ;;
    --input/*) own_input=$word ;;
    --time-limit/*) time_limit=$word ;;
    --memory-limit/*) memory_limit=$word ;;
    /--run | /--input | /--time-limit | /--memory-limit) option=$word && continue ;;
    /--sanitize) sanitize=yes ;;
    /-h | /--help) usage && exit ;;
    /--) ended=yes ;;
    /-*) [ -f "./$word" ] || die "unknown option $word; see --help" && set -- "$@" "$word" ;;
    *) if [ "$problem" ]; then set -- "$@" "$word"; else problem=$word; fi ;;
    esac
    option=''
done
[ -z "$option" ] || die "$option needs a value"
[ "${problem:+$command${1+file}}" ] || { usage >&2 && exit 2; }
[ -z "$command" ] || [ $# = 0 ] || die "--run takes the place of a FILE; put the whole command in quotes"

load_problem "$problem"
build scripts/common/printable scripts/common/measure scripts/common/validate scripts/judge/run \
    "tests/$problem/reference"
[ -z "$time_limit" ] || own_milliseconds=$(scaled --time-limit "$time_limit" 1000) || exit
[ -z "$memory_limit" ] || own_kib=$(scaled --memory-limit "$memory_limit" 1024) || exit

if [ "$own_input" ]; then
    [ "$own_input" = - ] || { [ -r "$own_input" ] && [ ! -d "$own_input" ] && exec <"$own_input"; } ||
        die "cannot read the file $own_input"
    split_cases >"$work/given" || die "$own_input is not within the judge's limits"
    write_case "$work/given" "$work/given"
    printf '%s\n' "$work/given"
else
    interruptibly sh "$root/scripts/common/cases.sh" "$problem" || exit
    while read -r name; do printf '%s\n' "$root/build/cases/$problem/$name"; done <"$root/build/cases/$problem.list"
fi >"$work/cases"

if [ $# -gt 1 ] || [ -d "${1:-}" ]; then
    interruptibly judge_class "$@"
else
    interruptibly judge_one "${1:-}" "$work/desk"
fi
