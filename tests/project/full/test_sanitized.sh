# The judge's own suites again, on a judge that is built with ASan and UBSan.
. tests/lib/check.sh

# passes SUITE: it runs to its end, and none of its checks fails.
passes() {
    sh "$1" >"$work/printed" 2>&1 && grep -q '^ok ' "$work/printed" &&
        ! grep -Ev '^(ok|skip) ' "$work/printed" && return
    cat "$work/printed"
    return 1
}

if has_sanitizers; then
    export JUDGE_BUILD=checked ASAN_OPTIONS=detect_leaks=0 # the judge frees only what is large
    check "build" "${MAKE:-make}" -s -j2 build/checked/scripts/judge/judge
    for suite in judge endings counterexamples class signals generators checkers references names \
        settings contest kattis polygon_cms; do
        check "$suite" passes "tests/project/test_$suite.sh"
    done
    for suite in fix folders edits rules_tromino; do
        check "$suite" passes "tests/project/full/test_$suite.sh"
    done
    group "the judge"
fi
