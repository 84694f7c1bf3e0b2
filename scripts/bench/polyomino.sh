# Times polyomino by CPU time, in interleaved runs. Takes $root and $tools, and an empty current
# folder. $MEMO may name a baseline, by its full path: `$MEMO H W SIZE [once]` prints the tilings
# by every polyomino of that size, modulo 2^64 or exactly.
: "${root:?}" "${tools:?}"

# run_once NAME COMMAND...: on the file `question`. Adds a line to NAME.times.
run_once() {
    name=$1
    shift
    timed question "$name.out" "$@" >>"$name.times"
    ! grep -v '^exit 0 ' "$name.times" || die "$1 failed on $(cat question)"
}

# medians NAME: milliseconds and MB.
medians() {
    echo "$(cut -d ' ' -f 3 "$1.times" | median) $(cut -d ' ' -f 5 "$1.times" | median)" |
        awk '{ print $1 / 1000, $2 / 1024 }'
}

# low_bits FILE: its number modulo 2^32.
low_bits() {
    awk '{
        for (i = 1; i <= length($0); i++)
            rest = (rest * 10 + substr($0, i, 1)) % 4294967296
        printf "%.0f\n", rest
    }' "$1"
}

# against_memo H W SIZE SET [once]
against_memo() {
    echo "board $1 $2 $4 ${5:-}" >question
    rm -f ./*.times
    for round in 1 2 3; do
        progress "$(cat question): round $round of 3"
        run_once ours "$root/build/polyomino"
        [ -z "${MEMO:-}" ] || run_once memo "$MEMO" "$1" "$2" "$3" ${5:+"$5"}
    done
    progress ''
    theirs=''
    if [ "${MEMO:-}" ]; then
        [ "$(low_bits ours.out)" = "$(low_bits memo.out)" ] || die "$MEMO disagrees on $*"
        theirs=$(medians memo)
    fi
    echo "$(medians ours) $theirs" | tee -a rows | awk -v title="$1 x $2 $4 ${5:-}" '
        { printf "| %-23s | %6.1f | %4.1f |", title, $1, $2 }
        NF == 2 { print "" }
        NF == 4 { printf " %8.0f | %8.0f | %6.0f | %8.0f |\n", $3, $4, $3 / $1, $4 / $2 }'
}

mean_of_rows() {
    awk 'NF == 4 {
        speed += log($3 / $1)
        memory += log($4 / $2)
    }
    END {
        if (speed)
            printf "| %-23s | %6s | %4s | %8s | %8s | %6.0f | %8.0f |\n", "Geometric mean",
                "", "", "", "", exp(speed / NR), exp(memory / NR)
    }' rows
    rm rows
}

# alone ROUNDS QUESTION: an answer that the tests' table has must be that.
alone() {
    echo "board $2" >question
    rm -f ./*.times
    round=1
    while [ $round -le "$1" ]; do
        progress "$2: round $round of $1"
        run_once ours "$root/build/polyomino"
        round=$((round + 1))
    done
    progress ''
    known=$(awk -F '\t' -v question="board $2" '$1 == question { print $2 }' \
        "$root/tests/domino_grid/polyomino_counts.tsv")
    [ -z "$known" ] || [ "$known" = "$(cat ours.out)" ] || die "the count is wrong for $2"
    medians ours | awk -v title="$2" '{ printf "| %-48s | %8.1f | %6.1f |\n", title, $1, $2 }'
}

echo '| Question                |     ms |   MB | Memo, ms | Memo, MB | x time | x memory |'
echo '|-------------------------|-------:|-----:|---------:|---------:|-------:|---------:|'
against_memo 12 12 3 trominoes
against_memo 8 8 4 tetrominoes
against_memo 8 10 5 pentominoes
against_memo 6 10 5 pentominoes once
against_memo 6 6 6 hexominoes
mean_of_rows
against_memo 16 16 2 dominoes
against_memo 10 21 3 trominoes
against_memo 9 12 4 tetrominoes
against_memo 7 15 5 pentominoes
against_memo 5 12 5 pentominoes once
against_memo 6 9 6 hexominoes
against_memo 6 7 7 heptominoes
mean_of_rows
[ "${MEMO:-}" ] || echo 'Skipped: the comparison with a memo, as MEMO names no program.'

echo
echo '| After the word board                             |       ms |     MB |'
echo '|--------------------------------------------------|---------:|-------:|'
alone 1 '12 12 tetrominoes'
alone 1 '10 10 pentominoes'
alone 1 '8 8 octominoes'
alone 5 '10 1000000000000000000 dominoes modulo 998244353'
alone 3 '14 1000000000000000000 dominoes modulo 998244353'
alone 3 '2 100000 dominoes'
alone 5 '100 100 dominoes show'

rm -f ./*.times
for round in 1 2 3 4 5 6 7 8 9 10 11; do
    echo 'board 14 14 dominoes modulo 9901' >question
    run_once ours "$root/build/polyomino"
    echo '14 14' >question
    run_once special "$root/build/domino_grid"
done
cmp -s ours.out special.out || die "polyomino and domino_grid disagree"
echo "$(medians ours) $(medians special)" | awk '{
    printf "\n14 x 14 dominoes modulo 9901: %.1f ms, and domino_grid %.1f ms, ", $1, $3
    printf "which is %.1f times as fast.\n", $1 / $3
}'
