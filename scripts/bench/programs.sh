# Times whole processes beside their baselines. The runs are interleaved, so that the ratios
# hold even when the machine's speed drifts. Takes $root and $tools, and an empty current folder.
: "${root:?}" "${tools:?}"
build cases-tromino cases-asymtiling build/tools/scripts/bench/empty \
    build/tools/scripts/bench/copy build/tools/tromino/textbook build/tools/domino_grid/textbook
PATH=$root/build:$tools/scripts/bench:$PATH
ln -s "$tools/tromino" "$tools/domino_grid" . || exit 2

# compare TITLE ROUNDS INPUT OURS BASELINE...
# shellcheck disable=SC2086 # a command may have arguments
compare() {
    title=$1 rounds=$2 input=$3
    shift 3
    rm -f ./*.times
    $1 <"$input" >answer 2>/dev/null
    for command; do
        case $command in copy | empty) continue ;; esac
        $command <"$input" 2>/dev/null | cmp -s - answer || die "$command and $1 disagree"
    done
    round=1
    while [ $round -le "$rounds" ]; do
        progress "$title: round $round of $rounds"
        for command; do
            timed "$input" /dev/null $command >>"${command##*/}.times"
        done
        round=$((round + 1))
    done
    progress ''
    ! grep -v '^exit 0 ' ./*.times || die "a run failed"
    for command; do
        name=${command%% *} times=${command##*/}.times
        wall=$(cut -d ' ' -f 4 "$times" | median)
        peak=$(cut -d ' ' -f 5 "$times" | median)
        echo "$title|${name##*/}|$wall|$peak"
        title=
    done | awk -F '|' '
        NR == 1 { ours = $3 }
        {
            printf "| %-29s | %-11s ", $1, $2
            printf "| %8.2f | %7.1f | %6.2f |\n", $3 / 1000, $4 / 1024, $3 / ours
        }'
}

# query TITLE ROUNDS TEXT OURS BASELINE...
query() {
    echo "$3" >query.in
    title=$1 rounds=$2
    shift 3
    compare "$title" "$rounds" query.in "$@"
}

# shape TITLE COMMAND...: tromino, on the random holes as the command writes them out again.
shape() {
    title=$1
    shift
    "$@" <"$holes" >shape.in
    compare "$title" 11 shape.in tromino tromino/textbook
}

echo '| Input                         | Program     |       ms | Peak MB | x ours |'
echo '|-------------------------------|-------------|---------:|--------:|-------:|'
holes=$root/build/cases/tromino/full-size.in
compare '300,000 random holes, K = 30' 21 "$holes" tromino tromino/textbook copy
shape '- indented' sed 's/^/    /'
# shellcheck disable=SC2016 # it is for awk
shape '- with blank lines and CRLF' awk '{ printf "%s\r\n\r\n", $0 }'
shape '- one number a line' tr ' ' '\n'
shape '- all on one line' tr '\n' ' '
shape '- counts of random length' awk -f "$root/scripts/bench/lengths.awk"
shape '- the same, in columns' awk -v width=20 -f "$root/scripts/bench/lengths.awk"
compare '- every count 10^18' 11 "$root/build/cases/tromino/longest.in" tromino tromino/textbook
compare '50 widths' 201 "$root/build/cases/asymtiling/random.in" asymtiling empty
query '14 x 14' 201 '14 14' domino_grid domino_grid/textbook empty
if have gp; then
    echo 'w(s) = polchebyshev(250, 2, s / 2) - polchebyshev(249, 2, s / 2);
print(polresultant(w(2 - x), w(2 + x))); quit' >peer.gp
    query '500 x 500, exact' 7 '500 500' domino_huge 'gp -q -f -s 1G peer.gp'
else
    query '500 x 500, exact' 7 '500 500' domino_huge
fi
query '1000 x 1000, exact' 3 '1000 1000' domino_huge
for side in 1000 1024 5000 83159 100000; do
    query "$side x 10^18 mod 1000000007" 7 "$side 1000000000000000000 1000000007" domino_huge
done
awk 'BEGIN {
    print 20000
    for (i = 1; i <= 20000; i++)
        print (i % 20 ? "5 1000000000" : "35 1000000000000000000"), 998244353
}' >queries.in
compare "BOJ 18607 at its limits" 7 queries.in domino_huge
have gp || echo 'Skipped: the comparison with PARI/GP, as gp is not installed.'
