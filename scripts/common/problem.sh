# A problem's data. Takes $root and $tools. load_problem gives $problem, $reference, and the
# variables of its limits.sh. "A case" in the scripts is the path of NAME.in, less the ".in".
: "${root:?}" "${tools:?}"
# shellcheck disable=SC2034 # for the callers
seconds='' megabytes='' max_cases='' fields='' modulus='' strict_c='' strict_cpp=''

list_problems() (
    cd "$root/tests" && for limits in */limits.sh; do echo "${limits%/*}"; done | paste -s -d ' ' -
)

load_problem() {
    problem=${1%/}
    case $problem in */*) false ;; *) [ -f "$root/tests/$problem/limits.sh" ] ;; esac ||
        die "no problem is called '$problem'; choose from $(list_problems)"
    # shellcheck source=/dev/null
    . "$root/tests/$problem/limits.sh"
    reference=$tools/tests/$problem/reference
}

# Holds an input to the judge's limits, and prints a line for each case, with tabs for its breaks.
split_cases() {
    "$tools/scripts/common/validate" "$max_cases" "$fields"
}

# write_case CASE LINES: from such lines, the input as a judge writes it, and its answers.
write_case() {
    awk -v counted="$max_cases" 'NR == FNR { cases++; next } FNR == 1 && counted { print cases }
        { gsub(/\t/, "\n"); print }' "$2" "$2" >"$1.in"
    answer_case "$1"
}

answer_case() {
    "$reference" <"$1.in" >"$1.out" || die "the reference failed on ${1##*/}"
}
