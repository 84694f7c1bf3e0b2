#!/bin/sh
# [SEED=n] stress.sh [PROBLEM]: the solutions against the references, on fresh random cases.
cd "$(dirname "$0")/.." || exit 2
. tests/lib/check.sh
. tests/lib/submission.sh

seed=${SEED:-$({ date && echo $$; } | cksum | cut -d ' ' -f 1)} result=0
case $seed in *[!0-9]*) die "SEED must be a whole number, got '$seed'" ;; esac
echo "seed $seed; replay with: make stress SEED=$seed"
[ $# -gt 0 ] || set -- tests/*/limits.sh
for subject; do
    subject=${subject#tests/}
    subject=${subject%/*}
    [ -f "tests/$subject/limits.sh" ] || die "no problem is called '$subject'"
    "${MAKE:-make}" -s -j2 "$subject" "build/tools/tests/$subject/generate" \
        "build/tools/tests/$subject/reference"
    generate "$subject" random "$seed" || exit
    check "seed $seed" answers "$root/build/$subject" "$work/suite" "$work/names"
    grep -qx pass "$work/results" || result=1
    group "random cases"
done
exit $result
