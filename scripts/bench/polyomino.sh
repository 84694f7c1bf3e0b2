# Times polyomino by CPU time, in interleaved runs. Takes $root and $tools, and an empty current
# folder. $MEMO may name another memo, and $OTHER another build of polyomino, by their full paths.
# RECORDS=yes adds the boards that take minutes.
: "${root:?}" "${tools:?}"
build build/tools/scripts/bench/memo
memo=${MEMO:-$tools/scripts/bench/memo}

# run_once NAME COMMAND...: on the file `question`. Adds a line to NAME.times.
run_once() {
    name=$1
    shift
    timed question "$name.out" "$@" >>"$name.times"
    ! grep -v '^exit 0 ' "$name.times" || die "$1 failed on $(cut -c 1-80 question)"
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

# side_by_side ROUNDS TITLE QUESTION COMMAND...: a row of a table, which is also added to `rows`.
side_by_side() {
    rounds=$1 title=$2
    echo "board $3" >question
    shift 3
    rm -f ./*.times
    round=1
    while [ $round -le "$rounds" ]; do
        progress "$title: round $round of $rounds"
        run_once ours "$root/build/polyomino"
        run_once theirs "$@"
        round=$((round + 1))
    done
    progress ''
    [ "$(low_bits ours.out)" = "$(low_bits theirs.out)" ] || die "$1 disagrees on $title"
    echo "$(medians ours) $(medians theirs)" | tee -a rows | awk -v title="$title" '{
        printf "| %-28s | %6.1f | %4.1f | %8.1f | %8.0f | %6.2f | %8.1f |\n", title, $1, $2, $3, $4,
            $3 / $1, $4 / $2
    }'
}

# heading NAME: of such a table.
heading() {
    printf '| %-28s |     ms |   MB | %4s, ms | %4s, MB | x time | x memory |\n' Question "$1" "$1"
    printf '|------------------------------|'
    echo '-------:|-----:|---------:|---------:|-------:|---------:|'
}

mean_of_rows() {
    awk '{
        speed += log($3 / $1)
        memory += log($4 / $2)
    }
    END {
        printf "| %-28s | %6s | %4s | %8s | %8s | %6.2f | %8.1f |\n", "Geometric mean",
            "", "", "", "", exp(speed / NR), exp(memory / NR)
    }' rows
    rm rows
}

# against_memo H W SIZE SET [once]
against_memo() {
    side_by_side 3 "$1 x $2 $4 ${5:-}" "$1 $2 $4 ${5:-}" "$memo" "$1" "$2" "$3" ${5:+"$5"}
}

# against_other QUESTION [TITLE]
against_other() {
    side_by_side 7 "${2:-$1}" "$1" "$OTHER"
}

# alone ROUNDS QUESTION [TITLE]: an answer that the tests' table has must be that.
alone() {
    echo "board $2" >question
    rm -f ./*.times
    round=1
    while [ $round -le "$1" ]; do
        progress "${3:-$2}: round $round of $1"
        run_once ours "$root/build/polyomino"
        round=$((round + 1))
    done
    progress ''
    known=$(awk -F '\t' -v question="board $2" '$1 == question { print $2 }' \
        "$root/tests/domino_grid/polyomino_counts.tsv")
    [ -z "$known" ] || [ "$known" = "$(cat ours.out)" ] || die "the count is wrong for $2"
    medians ours | awk -v title="${3:-$2}" '{ printf "| %-52s | %8.1f | %6.1f |\n", title, $1, $2 }'
}

# square SIDE CONDITION: a drawing with a hole at each r, c for which awk finds it true.
square() {
    awk -v side="$1" 'function abs(x) { return x < 0 ? -x : x }
    BEGIN {
        for (r = 0; r < side; r++)
            for (c = 0; c < side; c++)
                printf "%s%s", (c ? "" : " "), (('"$2"') ? "#" : ".")
    }'
}

scott=$(square 8 'abs(2 * r - 7) + abs(2 * c - 7) == 2')

heading Memo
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

echo
if [ "${OTHER:-}" ]; then
    heading That
    against_other '12 12 trominoes'
    against_other '9 12 tetrominoes'
    against_other '8 10 pentominoes'
    against_other '6 10 pentominoes once'
    against_other '7 7 heptominoes'
    against_other '17 17 dominoes monominoes modulo 998244353' '17 17 dominoes monominoes'
    mean_of_rows
    against_other "$scott pentominoes once" "Scott's board"
    against_other '11 12 tetrominoes'
    rm rows
else
    echo 'Skipped: the comparison with another build, as OTHER names none.'
fi

echo
echo '| After the word board                                 |       ms |     MB |'
echo '|------------------------------------------------------|---------:|-------:|'
alone 5 '6 10 pentominoes once distinct'
alone 5 "$scott pentominoes once distinct" "Scott's board, pentominoes once distinct"
alone 1 '5 18 pentominoes once one-sided distinct'
alone 1 '9 9 nonominoes symmetric half-turn'
alone 3 '6 10 pentominoes once distinct list'
alone 5 '100 100 dominoes show'
alone 5 '5 1..300 pentominoes'
alone 3 '5 n pentominoes'
alone 3 '5 1000000000000000000 pentominoes modulo 1000000000'
alone 3 '14 1000000000000000000 dominoes modulo 998244353'
alone 5 '2 100000 dominoes'
alone 3 "$(square 100 'abs(2 * r - 99) + abs(2 * c - 99) > 100') dominoes" \
    'The Aztec diamond of order 50, dominoes'
alone 3 "$(square 100 '(r * 37 + int(c / 2) * 11) % 53 == 0') dominoes" \
    '100 x 100 with scattered holes, dominoes'
if [ "${RECORDS:-}" ]; then
    for record in '200 200 dominoes' '8 8 octominoes' '12 15 tetrominoes' '13 16 tetrominoes' \
        '11 15 pentominoes' '17 18 trominoes'; do
        alone 1 "$record"
    done
else
    echo 'Skipped: the records, as RECORDS is not set.'
fi
