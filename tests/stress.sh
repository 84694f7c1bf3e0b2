#!/bin/sh
# [SEED=n] stress.sh [PROBLEM]: the solutions against the references, on fresh random cases.
cd "$(dirname "$0")/.." || exit 2
. tests/lib/check.sh
. tests/lib/submission.sh

practice_inputs=100

stress_main() {
    "${MAKE:-make}" -s -j2 "$1" "build/tools/tests/$1/generate" "build/tools/tests/$1/reference"
    generate "$1" random "$seed" || exit
    check "seed $seed" answers "$root/build/$1" "$work/suite" "$work/names"
}

# write_generated PROBLEM: from its generator, with seeds past the judge's first thousand.
write_generated() {
    "${MAKE:-make}" -s "build/tools/tests/practice/$1/gen"
    number=1
    while [ $number -le $practice_inputs ]; do
        "$tools/tests/practice/$1/gen" $((round * 1000 + number)) >"$work/suite/$number.in"
        number=$((number + 1))
    done
}

# write_sampled PROBLEM: from its fields, as in a late round of the judge's --stress.
write_sampled() (
    "${MAKE:-make}" -s -j2 build/tools/scripts/cases/try_fields
    # shellcheck disable=SC1090 # any problem's
    . "tests/practice/$1/limits.sh"
    "$tools/scripts/cases/try_fields" sample "${max_cases:-0}" "${fields:?}" \
        $practice_inputs "$round" >"$work/sampled" 2>"$work/notes" || die "$(cat "$work/notes")"
    cut -d ' ' -f 2- "$work/sampled" | folder=$work/suite awk '{
        file = ENVIRON["folder"] "/" NR ".in"
        gsub(/ \/ /, "\n")
        print >file
        close(file)
    }'
)

# The judge's own seeds are fixed, so it gets a copy of the problem with these inputs for cases.
stress_practice() {
    "${MAKE:-make}" -s "build/practice/$1"
    rm -rf "$work/suite"
    cp -R "tests/practice/$1" "$work/suite"
    rm -r "$work/suite/cases"
    if [ -f "$work/suite/gen.c" ]; then
        write_generated "$1"
    else
        write_sampled "$1"
    fi
    check "seed $seed" \
        judged 0 '*AC  *' --stored --time-limit 60 "$work/suite" "$root/build/practice/$1"
}

seed=${SEED:-$({ date && echo $$; } | cksum | cut -d ' ' -f 1)} result=0
case $seed in *[!0-9]*) die "SEED must be a whole number, got '$seed'" ;; esac
round=$(($(echo "$seed" | cksum | cut -d ' ' -f 1) % 1000000 + 1))
echo "seed $seed; replay with: make stress SEED=$seed"
[ $# -gt 0 ] || set -- tests/*/limits.sh tests/practice/*/limits.sh
for subject; do
    subject=${subject%/*}
    subject=${subject##*/}
    if [ -f "tests/$subject/limits.sh" ]; then
        stress_main "$subject"
    elif [ -f "tests/practice/$subject/limits.sh" ]; then
        stress_practice "$subject"
    else
        die "no problem is called '$subject'"
    fi
    grep -qx pass "$work/results" || result=1
    group "random cases"
done
exit $result
