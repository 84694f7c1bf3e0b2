# tromino_forward. Its recursion also wrote the cases, so the first check is against laid tiles.
. tests/lib/check.sh
. tests/lib/input_rules.sh

# round_trip SOLVER: $work/holes comes back from its counts.
round_trip() {
    sed '1d; s/^[0-9]* //' "$work/holes" >"$work/want"
    build/tromino_forward <"$work/holes" >"$work/counts" && "$1" <"$work/counts" >"$work/back" &&
        same_lines "$work/want" "$work/back"
}

awk 'BEGIN {
    print 5460
    n = 1
    for (k = 1; k <= 6; k++) {
        n *= 2
        for (cell = 0; cell < n * n; cell++)
            print k, int(cell / n), cell % n
    }
}' >"$work/holes"
check "every hole to K = 6, by laid tiles" round_trip "$tools/tests/tromino/brute"
awk 'BEGIN {
    print 30 * 1000
    n = 1
    for (k = 1; k <= 30; k++) {
        n *= 2
        for (i = 0; i < 1000; i++)
            printf "%d %d %d\n", k, i * 715827883 % n, n - 1 - i * i * 40503 % n
    }
}' >"$work/holes"
check "1,000 holes for every K, by tromino" round_trip build/tromino
check "the statement's examples" expect '3\n1 0 0\n2 2 0\n3 7 6\n' 0 \
    "3${nl}1 0 0 0 1${nl}2 1 2 0 2${nl}3 8 6 5 2" '' build/tromino_forward
check "x off the board" expect '1\n3 8 0\n' 1 1 '*x must be 0..7, got 8' build/tromino_forward
check "K too large" expect '1\n31 0 0\n' 1 1 '*K must be 1..30, got 31' build/tromino_forward
check "memory does not grow" streams "3 7 6" "3 8 6 5 2"
group "counts and round trips"

test_input_rules '2;28 65628706 160934058;3 7 ' 6 '' \
    '2;28 6004799482224316 6004799455507985 6004799550813337 6004799524097007;' \
    '3 8 6 5 2' y 8
