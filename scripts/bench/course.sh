# Times each of the course's solutions on its slowest input, by CPU time, against its limits.
# Takes $root and $tools, and an empty current folder.
: "${root:?}" "${tools:?}"
build cases-tromino build/tools/tests/practice/parquet/gen

# repeat COUNT TEXT: so many lines.
repeat() {
    awk -v count="$1" -v text="$2" 'BEGIN { for (i = 0; i < count; i++) print text }'
}

# grid ROWS COLS CELL: the sizes, and the rows.
grid() {
    echo "$1 $2"
    repeat "$1" "$(repeat "$2" "$3" | tr -d '\n')"
}

# cases COUNT COMMAND...: the count, and what the command prints so many times.
cases() {
    left=$1
    shift
    echo "$left"
    while [ "$left" -gt 0 ]; do
        "$@"
        left=$((left - 1))
    done
}

# The changes are spread out, so that few of the nodes above them are shared.
changing_floor() {
    echo 30000 30000
    grid 3 30000 . | sed 1d
    awk 'BEGIN {
        for (i = 1; i <= 30000; i++)
            print (i % 8 == 0 ? "2 2 29999" : "1 " (1 + i % 3) " " (1 + i * 18541 % 30000))
    }'
}

# row NAME TITLE COMMAND...: the command prints the input.
row() {
    name=$1 title=$2
    shift 2
    "$@" >input || die "cannot write the input for $name"
    folder=$root/tests/practice/$name program=$root/build/practice/$name
    [ -d "$folder" ] || folder=$root/tests/$name program=$root/build/$name
    seconds=2 megabytes=256 # the judge's defaults
    # shellcheck disable=SC1091 # any problem's
    . "$folder/limits.sh"
    progress "$name"
    for _ in 1 2 3 4 5 6 7 8 9 10 11; do
        timed input /dev/null "$program"
    done >runs
    progress ''
    ! grep -v '^exit 0 ' runs || die "$name failed"
    microseconds=$(cut -d ' ' -f 3 runs | median)
    kibibytes=$(cut -d ' ' -f 5 runs | median)
    echo "$name|$title|$microseconds|$seconds|$kibibytes|$megabytes" | awk -F '|' '{
        printf "| %-17s | %-30s | %5.1f | %8d ", $1, $2, $3 / 1000, $4 * 1000
        printf "| %4.1f | %8d |\n", $5 / 1024, $6
    }'
}

stored=$root/tests/practice
echo '| Problem           | Its slowest input              |    ms | Limit ms |   MB | Limit MB |'
echo '|-------------------|--------------------------------|------:|---------:|-----:|---------:|'
row two_by_n 'n = 1,000' echo 1000
row three_by_n 'N = 30' echo 30
row counting_towers '100 times n = 983,040' cases 100 echo 983040
row tile_code 'N = 30' echo 30
row asymtiling '50 times n = 100' cases 50 echo 100
row boardcover '30 times the stored slowest.in' \
    cases 30 sed 1d "$stored/boardcover/cases/slowest.in"
row shower_floor 'K = 7' echo 7 1 1
row filling_trominoes '100 times 99 x 99' cases 100 echo 99 99
row tromino '300,000 cases, in columns' \
    awk -v width=20 -f "$root/scripts/bench/lengths.awk" "$root/build/cases/tromino/full-size.in"
row young_diagram '300,000 columns of 300,000' repeat 300001 300000
row most_dominoes 'The stored slowest.in' cat "$stored/most_dominoes/cases/slowest.in"
row parquet 'The two tilings farthest apart' "$tools/tests/practice/parquet/gen" 9
row domino_grid '14 x 14' echo 14 14
row tofu '14 x 14' grid 14 14 A
row bugs_integrated '5 clean plates of 150 x 10' cases 5 echo 150 10 0
row hanjo '6 x (3 x 2^38 - 1)' echo 6 824633720831
row changing_floor '7 changes to a long question' changing_floor
row fault_free '15 x 15, all free' grid 15 15 .
row eat_the_trees '10 open boards of 11 x 11' cases 10 grid 11 11 '1 '
row formula_one '12 x 12, all open' grid 12 12 .
