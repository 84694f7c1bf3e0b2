# domino_huge, whose exact and modular counts take different paths.
. tests/lib/check.sh
. tests/lib/submission.sh
. tests/lib/input_rules.sh
huge_c=domino_grid/domino_huge.c huge=$root/build/domino_huge

# agrees [PROGRAM]: its answers to $work/queries are $work/want. Progress may show on stderr.
agrees() {
    "${1:-$huge}" <"$work/queries" >"$work/got" 2>"$work/errors" &&
        same_lines "$work/want" "$work/got"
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

# reduced MODULUS < lines of N M COUNT
reduced() {
    awk -v modulus="$1" -f tests/domino_grid/reduce.awk | cut -d ' ' -f 3
}

if in_full && has_sanitizers; then
    build_sanitized $huge_c
fi
small='1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16'
boards "$small" "$small 99" >"$work/narrow"
boards "$small 17 23 24 26 31 32 33 48 63 64" '26 47 48 63 64 80 124 255 256' |
    cat "$work/narrow" - >"$work/boards"
"$huge" <"$work/boards" >"$work/got" 2>/dev/null
paste "$work/boards" "$work/got" >"$work/exact"
# A count modulo a product gives it modulo each factor, which spares runs of the determinant.
for moduli in '2147483647' '2 3 5 7 9901 2079210' '4 25 1000000000' '1073741824' \
    '9 1162261467'; do
    "$tools/tests/domino_grid/reference" "${moduli##* }" <"$work/boards" >"$work/got"
    paste "$work/boards" "$work/got" >"$work/determinant"
    for modulus in $moduli; do
        sed "s/\$/ $modulus/" "$work/boards" >"$work/queries"
        reduced "$modulus" <"$work/determinant" >"$work/want"
        check "modulo $modulus" agrees
    done
    [ ! -x "$work/sanitized" ] || check "modulo $modulus, sanitized" agrees "$work/sanitized"
    reduced "$modulus" <"$work/exact" >"$work/got"
    check "exact counts, modulo $modulus" same_lines "$work/want" "$work/got"
done
check "build the DP" compile "$work/dp" domino_grid/domino_grid.c -O2 -DMODULUS=2079210
sed 's/$/ 2079210/' "$work/narrow" >"$work/queries"
while read -r board; do
    echo "$board" >"$work/board"
    "$work/dp" <"$work/board"
done <"$work/narrow" >"$work/want"
check "the DP, modulo 2079210" agrees
group "506 boards and 13 moduli against the determinant, the DP and the exact counts"

sed 1d tests/domino_grid/published.tsv | cut -f 1,2 >"$work/queries"
sed 1d tests/domino_grid/published.tsv | cut -f 3 >"$work/want"
check "the OEIS" agrees
[ ! -x "$work/sanitized" ] || check "the OEIS, sanitized" agrees "$work/sanitized"
group "published counts"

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
        function is_square(rest, m,    root) {
            for (root = 0; root < m; root++)
                if (root * root % m == rest)
                    return 1
            return 0
        }
        {
            size = length($0)
            for (i = 1; i <= size; i++)
                digit[i] = substr($0, i, 1)
            for (twos = 0; twos <= k && digit[size] % 2 == 0; twos++) {
                divide(2)
                for (i = 1; i <= size; i++)
                    digit[i] = quotient[i]
            }
            for (m = 3; m < 200; m++)
                wrong += !is_square(divide(m), m)
        }
        END { exit wrong || twos != k }'
}

for k in 1 2 3 8 15 32 50; do
    check "side $((2 * k)) gives 2^$k times an odd square" odd_square $k
done
want=$work/want awk 'BEGIN {
    before = count = 1
    for (n = 1; n <= 70; n++) {
        print 2, n
        print n, 2
        printf "%.0f\n%.0f\n", count, count >ENVIRON["want"]
        count += before
        before = count - before
    }
}' >"$work/queries"
check "2 x n and n x 2 are Fibonacci numbers" agrees
# Modulo 1000000007 those repeat after 2000000016 steps.
gives "2 $((2000000016 * 499999990 + 10)) 1000000007" 89
gives '251346744251346744 5 998244353' 295381485
gives '1 1000000' 1
gives '999 1001' 0
gives '4999 999999999999999999 3' 0
group "identities"

# refuses_query QUERY MESSAGE
refuses_query() {
    check "$1" expect "3 4\n$1\n3 6\n" 1 11 "domino_huge: line 2: $2" "$huge"
}

refuses_query '8 8 1' 'P must be 2..2147483647, got 1'
refuses_query '8 8 2147483659' 'P must be 2..2147483647, got 2147483659; *exact*'
refuses_query '1000 1001' '*<= 1000000; add a number P*'
refuses_query '32 576460752303423488' '*<= 1000000; add a number P*'
refuses_query '100001 100002 7' 'N must be 1..100000, got 100001, as it is the shorter side'
refuses_query '1000000000000000000 100001 7' \
    'M must be 1..100000, got 100001, as it is the shorter side'
refuses_query '1000000000000000001 5 7' 'N must be 1..1000000000000000000, got *'
refuses_query '200000 1000000000000000001 7' 'M must be 1..1000000000000000000, got *'
refuses_query '0 5' 'N must be 1..*, got 0'
refuses_query '5 0' 'M must be 1..*, got 0'
refuses_query '8' 'the line ends before M*'
refuses_query '8 8 7 7' 'the line goes on after P*'
check "0 0 ends the input" expect '3 4\n0 0\n' 0 11 '' "$huge"
sed 's/^#define SQRT_HALF .*/#define SQRT_HALF 0.70710678/' $huge_c >"$work/rough.c"
check "build with constant progress and a rough constant" \
    compile "$work/eager" "$work/rough.c" -DPROGRESS_SECONDS=0
check "a rounding error is no answer" expect '100 1000000 1000000007' 1 '' \
    '*rounding error*' "$work/eager"
for query in '8 8=12988816' '3 4 101=11'; do
    check "progress" expect "${query%=*}" 0 "${query#*=}" \
        'domino_huge: line 1: *% done*100% done' "$work/eager"
done
check "a count of queries" expect '2\n3 4\n3 6 7\n8 8\n' 0 "11${nl}6" '*line 4: warning: *' "$huge"
check "too few queries" expect '2\n3 4\n' 1 11 \
    '*the input ends before N; 2 stood alone*' "$huge"
check "one side alone" expect '9\n' 1 '' '*; 9 stood alone*taken as the count of queries' "$huge"
check "memory does not grow" streams '3 5' 0
test_bad_moduli $huge_c
group "limits, refusals and progress"

# The official samples of UVa 11270, POJ 2411 and BOJ 18607, then a query that fills the transform.
samples() {
    last_query='5 251346744251346744 998244353'
    expect '2 10\n4 10\n8 8\n' 0 "89${nl}18061${nl}12988816" '' "$1" &&
        expect '1 2\n1 3\n1 4\n2 2\n2 3\n2 4\n2 11\n4 11\n0 0\n' 0 \
            '1?0?1?2?3?5?144?51205' '' "$1" &&
        expect "6\n2 2 23\n2 3 233\n3 3 2333\n3 4 23333\n4 4 2332333\n$last_query\n" 0 \
            '2?3?0?11?36?295381485' '' "$1" &&
        expect '1000 1000000000000000000 1000000007' 0 38103521 '' "$1"
}

sed 's/^#define MODULUS 0/#define MODULUS 1000000007/' $huge_c >"$work/edited.c"
check "with the one line edited" build_alone "$work/edited.c" "${CC:-cc}"
check "Timus 1594" expect '3 4\n' 0 11 '' "$work/alone/solution"
check "CSES 2181" expect '4 7\n' 0 781 '' "$work/alone/solution"
check "it is modulo that, unless P is given" expect '100 100\n8 8 10\n' 0 '136442580?6' '' \
    "$work/alone/solution"
test_submission $huge_c samples "$work/alone/solution"

test_input_rules '8 8;4 10 9901;3 ' 12 ';0 0' '12988816;8160;' 2131 M 1000000000000000001
