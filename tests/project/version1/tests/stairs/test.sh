. tests/lib/check.sh
. tests/lib/submission.sh
. tests/lib/input_rules.sh

check "three stairs" expect "$(spelled '1;3;' '')" 0 4 '' "build/$subject"
check "the judge" judged 0 'AC  61 of 61 *' "$subject" "$root/build/$subject"
check "the validator" expect '1 61' 1 '' '*n must be 1..60, got 61' \
    "$tools/scripts/common/validate" 40 'n 1 60'
generate "$subject" random 7
check "a random case" answers "$root/build/$subject" "$work/suite" "$work/names"
check "its cases" holds "build/cases/$subject/sample.out" "4${nl}7"
check "its memory" expect '1 5' 0 13 '[1-9]*' probe peak "build/$subject"
group "its own suite"
