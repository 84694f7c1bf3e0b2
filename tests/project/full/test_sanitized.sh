# The judge's own suites again, on a judge that is built with ASan and UBSan.
. tests/lib/check.sh

if has_sanitizers; then
    export JUDGE_BUILD=checked ASAN_OPTIONS=detect_leaks=0 # the judge frees only what is large
    check "build" "${MAKE:-make}" -s -j2 build/checked/scripts/judge/judge
    for suite in test_judge test_endings test_counterexamples test_class test_signals \
        full/test_fix full/test_folders full/test_edits full/test_rules_tromino; do
        check "$suite" matches "$(sh "tests/project/$suite.sh" 2>&1 | grep -v '^ok ')" ''
    done
    group "the judge"

    # That build gives shrinking half a second, in place of twenty. This needs all six cases.
    . tests/lib/judging.sh
    printf '6\n1\n2\n3\n4\n5\n6\n' >six
    in_c 'long n = 0, clock(); scanf("%ld", &n); if (n == 6) return 1; while (clock() < 300000);'
    fails_as "*Shrinking ran out of time at 6 cases*RE *" mine.c --input six
    group "the time for shrinking"
fi
