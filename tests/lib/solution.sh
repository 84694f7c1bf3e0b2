# The checks that every submitted file gets, after load_problem.

# Our own programs are held to the exact bytes, and to silence on stderr.
passes() {
    run_case "$1"
    [ "$verdict" = AC ] && cmp -s "$1.out" "$work/got" && [ ! -s "$work/errors" ] && return
    echo "  verdict   $verdict ($outcome $code), where exact output and no stderr are needed"
    show_difference "$1" "$work/got"
    excerpt stderr 1 <"$work/errors"
    return 1
}

# check_cases PROGRAM LIST
check_cases() {
    program=$1
    while read -r case; do
        check "${case##*/}" passes "$case"
    done <"$2"
}

# check_suite PROGRAM SUITE SEED: on cases generated afresh.
check_suite() {
    make_cases "$2" "$3" "$work/suite"
    list_cases "$work/suite" >"$work/list"
    check_cases "$1" "$work/list"
}

within_limits() {
    validate <"$1.in" >"$work/valid" && same_lines "$1.in" "$work/valid"
}

reader_in() {
    sed -n '/---- Reader/,/---- End of the reader/p' "$1"
}

# test_cases CHECKSUM: the checksum pins the generated inputs and expected files.
test_cases() {
    list_judge_cases >"$work/judge"
    while read -r case; do
        check "${case##*/} is within the judge's limits" within_limits "$case"
    done <"$work/judge"
    check "the generated cases are the pinned ones" matches \
        "$(cd "$stored" && sed 's/.*/&.in &.out/' names | xargs cat | cksum)" "$1"
    group "cases are pinned, and within the judge's limits"

    build "build/tools/tests/$problem/brute"
    check_suite "$tools/tests/$problem/brute" small 1
    grep -F "/tests/$problem/cases/" "$work/judge" >"$work/list"
    check_cases "$reference" "$work/list"
    group "the reference agrees with laid tiles and the samples"

    check_cases "$root/build/$problem" "$work/judge"
    group "samples and the judge's domain"

    check_suite "$root/build/$problem" beyond 1
    group "past the judge's limits"
}

test_moduli() {
    usual_reference=$reference reference=$work/reference
    for modulus in 2 1000000000 1000000007 2147483647; do
        check "build the reference" compile "$reference" "tests/$problem/reference.c" -O2 -DMODULUS=$modulus
        check "build modulo $modulus" compile "$work/solution" "$problem/$problem.c" -O2 -DMODULUS=$modulus
        check_suite "$work/solution" beyond $modulus
    done
    reference=$usual_reference
    for modulus in -7 0 1 2147483648; do
        check "-DMODULUS=$modulus is refused" matches \
            "$(compile "$work/solution" "$problem/$problem.c" -DMODULUS=$modulus 2>&1 || echo refused)" \
            '*MODULUS must be 2..2147483647*refused'
    done
    group "other moduli"
}

# build_alone COMMAND
build_alone() (
    rm -rf "$work/alone" && mkdir "$work/alone" && cp "$problem/$problem.c" "$work/alone" &&
        cd "$work/alone" && $1 "$problem.c" -o solution -lm
)

# As BOJ, Algospot, a judge with only C++, and a system where long has 32 bits would build it.
# Each build gets the samples and every fifth case; the sanitizers get them all.
test_submission() {
    reader_in scripts/lib/reader.h >"$work/reader"
    reader_in "$problem/$problem.c" >"$work/copy"
    check "the reader is a copy of scripts/lib/reader.h" same_lines "$work/reader" "$work/copy"
    check "it is ASCII" not grep -n '[^ -~]' "$problem/$problem.c"
    check "it has no extensions" not grep -En '__[a-z]|#pragma|#include +"' "$problem/$problem.c"
    awk 'NR % 5 == 0 || /sample-[0-9]*$/' "$work/judge" >"$work/list"
    for command in 'gcc -O2 -Wall -static -std=gnu99' 'gcc -O3 -pedantic-errors -std=c11' \
        'g++ -O2 -Wall -pedantic-errors -std=c++11 -x c++' \
        'clang++ -O2 -Wall -pedantic-errors -std=c++11 -x c++' \
        'gcc -O2 -Wall -pedantic-errors -std=c99 -m32 -funsigned-char'; do
        can_build "$command" || { skip "cannot build with $command" && continue; }
        check "$command" build_alone "$command -Werror"
        check_cases "$work/alone/solution" "$work/list"
    done
    group "alone in a folder, built as the judges do"

    build_sanitized "$problem/$problem.c" || return 0
    check_cases "$work/sanitized" "$work/judge"
    group "under ASan and UBSan"
}

declared() {
    sed -n "s|^.\* $1: ||p" "$source"
}

# A slow mistake gets a short limit, which only brings its verdict sooner.
test_mistakes() {
    for source in "tests/$problem/wrong"/*.c; do
        if [ "$(declared Verdict)" = TLE ]; then
            limit=0.1 report='*'
        else
            limit=60 report="* $(declared 'First fails')$nl  expected *Looks like: $(declared Mistake)$nl*"
        fi
        check "$source" matches "$(sh scripts/judge.sh --time-limit $limit "$problem" "$source" 2>&1 | sed '$s/ .*//')" \
            "$report$nl$(declared Verdict)"
        check "$source is in the write-up" grep -qF "$source" "$problem/README.md"
    done
    group "known mistakes are caught and named"
}
