# domino_huge, whose exact and modular counts take different paths.
. tests/lib/harness.sh
. tests/lib/input_rules.sh
subject=domino_huge
load_problem domino_grid
huge=$root/build/domino_huge

# agrees [PROGRAM]: its answers to $work/queries are $work/want. Progress may show on stderr.
agrees() {
    expect_file "$work/queries" 0 '*' '*' "${1:-$huge}" && same_lines "$work/want" "$work/got"
}

# gives QUERY ANSWER
gives() {
    check "$1" expect "$1" 0 "$2" '*' "$huge"
}

# boards SIDES SIDES: every pair.
boards() {
    for rows in $1; do
        for cols in $2; do echo "$rows $cols"; done
    done
}

build_sanitized domino_grid/domino_huge.c
small='1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16'
boards "$small" "$small 99" >"$work/narrow"
boards "$small 17 23 24 26 31 32 33 48 63 64" '26 47 48 63 64 80 124 255 256' >"$work/wide"
for prime in 2 3 5 7 9901 2147483647; do
    check "build the DP" compile "$work/dp" domino_grid/domino_grid.c -O2 -DMODULUS=$prime
    while read -r board; do
        echo "$board" >"$work/board" && "$work/dp" <"$work/board"
    done <"$work/narrow" >"$work/want"
    check "build the reference" compile "$work/determinant" tests/domino_grid/reference.c -O2 -DMODULUS=$prime
    "$work/determinant" <"$work/wide" >>"$work/want"
    sed "s/\$/ $prime/" "$work/narrow" "$work/wide" >"$work/queries"
    check "modulo $prime" agrees
    [ ! -x "$work/sanitized" ] || check "modulo $prime, sanitized" agrees "$work/sanitized"
done
cat "$work/narrow" "$work/wide" >"$work/queries"
"$huge" <"$work/queries" >"$work/exact" 2>/dev/null
paste "$work/queries" "$work/exact" |
    awk -v modulus=2147483647 -f tests/domino_grid/reduce.awk | cut -d ' ' -f 3 >"$work/reduced"
check "exact counts, reduced" same_lines "$work/want" "$work/reduced"
group "506 boards and 6 primes against the DP and the determinant"

sed 1d tests/domino_grid/published.tsv | cut -f 1,2 >"$work/queries"
sed 1d tests/domino_grid/published.tsv | cut -f 3 >"$work/want"
check "the OEIS" agrees
[ ! -x "$work/sanitized" ] || check "the OEIS, sanitized" agrees "$work/sanitized"
# From FLINT's resultant, and the checksum from PARI/GP's.
gives '100 100 1000000007' 136442580
gives '5 251346744251346744 998244353' 295381485
gives '1000 1000000000000000000 1000000007' 38103521
check "500 x 500" matches "$(echo 500 500 | "$huge" 2>/dev/null | cksum)" '407356126 31593'
group "published and independently computed counts"

# Whether the count for a side of 2k is 2^k times an odd number that is a square modulo 3..199.
odd_square() {
    echo $((2 * $1)) $((2 * $1)) | "$huge" | awk -v k="$1" '
        function divide(by,    i, rest) {
            for (i = 1; i <= size; i++) {
                rest = rest * 10 + digit[i]
                quotient[i] = int(rest / by)
                rest %= by
            }
            return rest
        }
        {
            size = length($0)
            for (i = 1; i <= size; i++) digit[i] = substr($0, i, 1)
            while (twos <= k && divide(2) == 0 && ++twos) for (i in digit) digit[i] = quotient[i]
            for (m = 3; m < 200; m++) {
                rest = divide(m)
                for (root = 0; root < m && root * root % m != rest; root++);
                if (root == m) wrong = 1
            }
        }
        END { exit wrong || twos != k }'
}

for k in 1 2 3 8 15 32 50; do
    check "side $((2 * k)) gives 2^$k times an odd square" odd_square $k
done
awk 'BEGIN { for (n = 1; n <= 70; n++) print 2, n; for (n = 1; n <= 70; n++) print n, 2 }' >"$work/queries"
awk 'BEGIN { for (twice = 0; twice < 2; twice++) for (n = a = b = 1; n <= 70; n++) { printf "%.0f\n", b; b += a; a = b - a } }' >"$work/want"
check "2 x n and n x 2 are Fibonacci numbers" agrees
# Modulo 1000000007 those repeat after 2000000016 steps.
gives "2 $((2000000016 * 499999990 + 10)) 1000000007" 89
gives '251346744251346744 5 998244353' 295381485
gives '1 1000000' 1
gives '999 1001' 0
gives '4999 999999999999999999 3' 0
group "identities"

within_16_mb() {
    expect "$1" 0 "$2" '*' "$huge" && matches "$((peak <= 16384)) $peak KiB" '1 *'
}

# This answer is FLINT's too.
check "the largest modular query" within_16_mb '5000 1000000000000000000 2147483647' 1134736962
for board in '1000 1000' '2 500000'; do
    check "$board" within_16_mb "$board" '[1-9]*'
    gives "$board 1000000007" "$(echo "$board $(cat "$work/got")" |
        awk -v modulus=1000000007 -f tests/domino_grid/reduce.awk | cut -d ' ' -f 3)"
done

# refuses_query QUERY MESSAGE
refuses_query() {
    check "$1" expect "3 4\n$1\n3 6\n" 1 11 "domino_huge: line 2: $2" "$huge"
}

# Among them a Carmichael number, a prime's square, and strong pseudoprimes to 2, to 3 and to 5.
for composite in 4 9 1000000000 29341 2147117569 2047 1373653 25326001; do
    refuses_query "8 8 $composite" "P must be prime, got $composite; *exact*MODULUS*"
done
refuses_query '8 8 1' 'P must be 2..2147483647, got 1'
refuses_query '8 8 2147483659' 'P must be 2..2147483647, got 2147483659; *exact*'
refuses_query '1000 1001' '*<= 1000000; add a prime*'
refuses_query '32 576460752303423488' '*<= 1000000; add a prime*'
refuses_query '5001 5002 7' 'M must be 1..5000, got 5002; the shorter side*'
refuses_query '0 5' 'N must be 1..*, got 0'
refuses_query '5 0' 'M must be 1..*, got 0'
refuses_query '8' 'the line ends before M*'
refuses_query '8 8 7 7' 'the line goes on after P*'
check "0 0 ends the input" expect '3 4\n0 0\n' 0 11 '' "$huge"
check "build with constant progress" compile "$work/eager" domino_grid/domino_huge.c -DPROGRESS_SECONDS=0
for query in '8 8' '8 8 998244353'; do
    check "progress" expect "$query" 0 12988816 'domino_huge: line 1: *% done*100% done' "$work/eager"
done
group "limits, refusals and progress"

test_input_rules domino_grid/domino_huge.c '8 8;4 10 9901;3 ' 12 ';0 0' '12988816;8160;' 2131 M 1000000000000000001
