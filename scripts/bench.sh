#!/bin/sh
# Times whole processes beside their baselines. The runs are interleaved, so that the ratios
# hold even when the machine's speed drifts.
set -u
root=$(cd "$(dirname "$0")/.." && pwd)
. "$root/scripts/lib/engine.sh"
milliseconds=600000 kib=16777216
baselines=scripts/baselines
build build/tools/$baselines/empty build/tools/$baselines/copy \
    build/tools/$baselines/tromino_scanf build/tools/$baselines/domino_memo
PATH=$root/build:$tools/$baselines:$PATH
cd "$work" || exit 2

# median COLUMN FILE
median() {
    cut -d ' ' -f "$1" "$2" | sort -n | sed -n "$(((rounds + 1) / 2))p"
}

# compare TITLE ROUNDS INPUT OURS BASELINE...
# shellcheck disable=SC2086 # a command may have arguments
compare() {
    title=$1 rounds=$2 input=$3
    shift 3
    rm -f got ./*.times
    $1 <"$input" >answer
    for command; do
        [ "$command" = copy ] || [ "$command" = empty ] || $command <"$input" | cmp -s - answer ||
            die "$command and $1 disagree"
    done
    ln -s /dev/null got # the disk is not what is measured
    round=0
    while [ $((round += 1)) -le "$rounds" ]; do
        progress "$title: round $round of $rounds"
        for command; do
            measure "$input" $command
            [ "$outcome$code" = exit0 ] || die "$command failed"
            echo "$micros $peak" >>"${command%% *}.times"
        done
    done
    progress
    ours=$(median 1 "$1.times")
    for command; do
        echo "$title|${command%% *}|$(median 1 "${command%% *}.times")|$(median 2 "${command%% *}.times")"
        title=
    done | awk -F '|' -v ours="$ours" '{
        printf "| %-28s | %-13s | %8.2f | %7.1f | %6.2f |\n", $1, $2, $3 / 1000, $4 / 1024, $3 / ours }'
}

# query TITLE ROUNDS TEXT OURS BASELINE...
query() {
    echo "$3" >query.in
    title=$1 rounds=$2
    shift 3
    compare "$title" "$rounds" query.in "$@"
}

for problem in tromino asymtiling; do
    load_problem $problem
    list_judge_cases >/dev/null
done

echo '| Input                        | Program       |       ms | Peak MB | x ours |'
echo '|------------------------------|---------------|---------:|--------:|-------:|'
compare '300,000 random holes, K = 30' 21 "$root/build/cases/tromino/full-size.in" tromino tromino_scanf copy
compare '50 widths' 201 "$root/build/cases/asymtiling/random.in" asymtiling empty
query '14 x 14' 201 '14 14' domino_grid domino_memo empty
if have gp; then
    echo 'w(s) = polchebyshev(250, 2, s / 2) - polchebyshev(249, 2, s / 2);
print(polresultant(w(2 - x), w(2 + x))); quit' >peer.gp
    query '500 x 500, exact' 7 '500 500' domino_huge 'gp -q -f -s 1G peer.gp'
else
    query '500 x 500, exact' 7 '500 500' domino_huge
fi
query '1000 x 1000, exact' 3 '1000 1000' domino_huge
query '1000 x 10^18 mod 1000000007' 21 '1000 1000000000000000000 1000000007' domino_huge
query '5000 x 10^18 mod 2147483647' 3 '5000 1000000000000000000 2147483647' domino_huge
have gp || echo 'Skipped: the comparison with PARI/GP, as gp is not installed.'
