# A problem's solution, reference and cases. Takes the problem's name.
. tests/lib/check.sh
. tests/lib/submission.sh
problem=$1 max_cases='' fields='' modulus='' pinned=''
# shellcheck source=/dev/null
. "tests/$problem/limits.sh"
cases=$root/build/cases/$problem solution=$problem/$problem.c

# within_limits LIST
within_limits() {
    while read -r name; do
        "$tools/scripts/common/validate" "$max_cases" "$fields" <"$cases/$name.in" >/dev/null ||
            echo "in $name"
    done <"$1"
}

generate "$problem" small 1
if [ -f "tests/$problem/brute.c" ]; then
    check "the reference agrees with brute force" \
        answers "$tools/tests/$problem/brute" "$work/suite" "$work/names"
fi
for saved in "tests/$problem/cases"/*.in; do
    saved=${saved##*/}
    saved=${saved%.in}
    printf '%s\n' "$saved" "saved-$saved"
done >"$work/saved"
grep -vxFf "$work/saved" "$cases.list" >"$work/generated"
[ -z "$pinned" ] || check "the generated cases are the pinned ones" matches \
    "$(cd "$cases" && sed 's/.*/&.in &.out/' "$work/generated" | xargs cat | cksum)" "$pinned"
awk 'NR == FNR { saved[$0]; next } $0 in saved || FNR == 1 || FNR % 5 == 0' \
    "$work/saved" "$cases.list" >"$work/some"
check "the saved cases are within the judge's limits" within_limits "$work/some"
! in_full || check "so are all the others" within_limits "$work/generated"
check "the reference agrees with the saved answers" \
    answers "$tools/tests/$problem/reference" "$cases" "$work/some"
group "cases and reference"

check "the judge accepts it" judged 0 'AC *' --time-limit 60 "$problem" "build/$problem"
check "byte for byte" answers "$root/build/$problem" "$cases" "$cases.list"
[ ! -f "$problem/textbook.c" ] || check "the judge accepts textbook.c" \
    judged 0 'AC *' --time-limit 60 "$problem" "$problem/textbook.c"
generate "$problem" beyond 1
check "past the judge's limits" answers "$root/build/$problem" "$work/suite" "$work/names"
if in_full && has_sanitizers; then
    build_sanitized "$solution" -O1 tests/lib/each.c
    check "under ASan and UBSan" answers "$work/sanitized" "$cases" "$cases.list" at_once
fi
group "answers"

if [ "$modulus" ]; then
    for modulus in 2 1000000000 1000000007 2147483647; do
        generate "$problem" beyond $modulus $modulus
        if [ $modulus = 2 ] && grep -q '[2-9]' "$work"/suite/*.out; then
            die "tests/$problem/reference.c ignores its argument, but limits.sh has a modulus"
        fi
        check "build modulo $modulus" compile "$work/solution" "$solution" -O1 -DMODULUS=$modulus
        check "modulo $modulus" answers "$work/solution" "$work/suite" "$work/names"
    done
    test_bad_moduli "$solution"
    group "other moduli"
fi

test_submission "$solution" answers "$work/alone/solution" "$cases" "$work/some"

if in_full && [ -f "tests/$problem/harder.sh" ]; then
    check "the solution passes" judged 0 '*AC *' --time-limit 60 "$cases-harder" "build/$problem"
    check "textbook.c does not" judged 1 "Smallest failing input:*${nl}[WRTM]* passed*" \
        "$cases-harder" "$problem/textbook.c"
    group "the harder problem"
fi
