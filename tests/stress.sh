#!/bin/sh
# [SEED=n] stress.sh [PROBLEM]: the solutions against the references, on fresh random cases.
cd "$(dirname "$0")/.." || exit 2
. tests/lib/harness.sh
. tests/lib/solution.sh

seed=${SEED:-$({ date && echo $$; } | cksum | cut -d ' ' -f 1)}
case $seed in *[!0-9]*) die "SEED must be a whole number, got '$seed'" ;; esac
echo "seed $seed; replay with: make stress SEED=$seed"
for subject in ${1:-$(list_problems)}; do
    load_problem "$subject"
    check_suite "$root/build/$problem" random "$seed"
    group "random cases"
done
awk '{ failed += $2 } END { exit failed > 0 }' "$tally"
