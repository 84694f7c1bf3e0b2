#!/bin/sh
# Times whole processes beside their baselines. The runs are interleaved, so that the ratios
# hold even when the machine's speed drifts.
set -u
root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)
. "$root/scripts/common/base.sh"
build scripts/common/measure scripts/bench/empty scripts/bench/copy tromino/textbook domino_grid/textbook
for problem in tromino asymtiling; do sh "$root/scripts/common/cases.sh" $problem || exit; done
PATH=$root/build:$tools/scripts/bench:$PATH
cd "$work" && ln -s "$tools/tromino" "$tools/domino_grid" . || exit 2

# median COLUMN FILE
median() {
    cut -d ' ' -f "$1" "$2" | sort -n | sed -n "$(((rounds + 1) / 2))p"
}

# compare TITLE ROUNDS INPUT OURS BASELINE...
# shellcheck disable=SC2086 # a command may have arguments
compare() {
    title=$1 rounds=$2 input=$3
    shift 3
    rm -f ./*.times
    $1 <"$input" >answer 2>/dev/null
    for command; do
        [ "$command" = copy ] || [ "$command" = empty ] || $command <"$input" 2>/dev/null | cmp -s - answer ||
            die "$command and $1 disagree"
    done
    round=0
    while [ $((round += 1)) -le "$rounds" ]; do
        progress "$title: round $round of $rounds"
        for command; do
            "$tools/scripts/common/measure" 600 16384 "$input" /dev/null /dev/null $command >>"${command##*/}.times"
        done
    done
    progress ''
    ! grep -v '^exit 0 ' ./*.times || die "a run failed"
    for command; do
        name=${command%% *}
        echo "$title|${name##*/}|$(median 3 "${command##*/}.times")|$(median 4 "${command##*/}.times")"
        title=
    done | awk -F '|' 'NR == 1 { ours = $3 } {
        printf "| %-29s | %-11s | %8.2f | %7.1f | %6.2f |\n", $1, $2, $3 / 1000, $4 / 1024, $3 / ours }'
}

# query TITLE ROUNDS TEXT OURS BASELINE...
query() {
    echo "$3" >query.in
    title=$1 rounds=$2
    shift 3
    compare "$title" "$rounds" query.in "$@"
}

echo '| Input                         | Program     |       ms | Peak MB | x ours |'
echo '|-------------------------------|-------------|---------:|--------:|-------:|'
compare '300,000 random holes, K = 30' 21 "$root/build/cases/tromino/full-size.in" tromino tromino/textbook copy
compare '50 widths' 201 "$root/build/cases/asymtiling/random.in" asymtiling empty
query '14 x 14' 201 '14 14' domino_grid domino_grid/textbook empty
set --
if have gp; then
    echo 'w(s) = polchebyshev(250, 2, s / 2) - polchebyshev(249, 2, s / 2);
print(polresultant(w(2 - x), w(2 + x))); quit' >peer.gp
    set -- 'gp -q -f -s 1G peer.gp'
fi
query '500 x 500, exact' 7 '500 500' domino_huge "$@"
query '1000 x 1000, exact' 3 '1000 1000' domino_huge
for side in 1000 1024 5000 100000; do
    query "$side x 10^18 mod 1000000007" 7 "$side 1000000000000000000 1000000007" domino_huge
done
query "BOJ 18607's worst input" 7 "$(awk 'BEGIN { print 20000; while (n++ < 20000)
    print (n % 20 ? "5 1000000000" : "35 1000000000000000000"), 998244353 }')" domino_huge
have gp || echo 'Skipped: the comparison with PARI/GP, as gp is not installed.'
