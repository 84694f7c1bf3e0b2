# polyomino beyond the plain count: symmetry, lists, packings, lengths, and the determinant.
. tests/lib/check.sh
. tests/domino_grid/polyomino.sh

awk 'BEGIN { print 50; for (n = 2; n <= 100; n += 2) print n - n % 3 % 2 }' >"$work/widths"
"$root/build/asymtiling" <"$work/widths" >"$work/want"
sed '1d; s/.*/board 2 & dominoes asymmetric left-right modulo 1000000007/' "$work/widths" \
    >"$work/questions"
check asymtiling agrees
gives '2x30 dominoes O4 distinct' "$(echo 30 | "$root/build/practice/tile_code")"
gives '8 8 dominoes distinct modulo 1024' $((1629189 % 1024))
gives '16 16 dominoes distinct modulo 2000000000' 51639364
gives '3 20 pentominoes once distinct' 2
# A flip swaps the two pieces only if their limits are the same.
gives '2 4 L4 one-sided at-most 2 J4 one-sided at-most 2 distinct' 1
gives '2 4 L4 one-sided at-most 2 J4 one-sided at-most 3 distinct' 2
gives '2 2 dominoes I3 fixed distinct' 2
gives '2 4 tetrominoes one-sided times 0 J4 times 2' 1
gives '2 2 dominoes symmetric left-right symmetric top-bottom asymmetric half-turn' 0
gives '2 2 dominoes symmetric left-right asymmetric left-right show' none
# The first tiling that comes to hand is symmetric, and so are the fullest packings.
gives '1 3 monominoes dominoes asymmetric left-right show' '1 [12] 2'
gives '1 4 dominoes pack asymmetric left-right' '2 2'
gives '2 2 O4 pack asymmetric left-right' '0 0'
gives '1 9 I3 at-most 2 I4 at-most 1 pack' '7 12'
gives '7 301 O4 pack modulo 1' '1800 0'
gives '2 2 dominoes pack modulo 2' '4 0'
gives '31 31 dominoes pack show' '*.*'
group "symmetry and packing"

lists_at_once() {
    trap '' PIPE
    echo board 12 12 dominoes list | "$polyomino" | sed -n '1p; 13q'
}

check "a list starts at once, and ends quietly" expect '' 0 '1 1 2 2 *' '' lists_at_once
echo board 5 12 pentominoes once distinct list | "$polyomino" >"$work/listed"
check "a quarter of the plain count" matches $((4 * $(grep -c '^$' "$work/listed"))) \
    "$(echo board 5 12 pentominoes once | "$polyomino")"
group "list"

# as_one_by_one SIDES FIRST LAST WORDS: a range, with %s for the length among the sides.
as_one_by_one() {
    awk -v sides="$1" -v first="$2" -v last="$3" -v words="$4" 'BEGIN {
        for (n = first; n <= last; n++)
            printf "board " sides " %s\n", n, words
    }' | "$polyomino" | awk -v first="$2" '{ print first + NR - 1, $0 }' >"$work/want"
    echo "board $1 $4" | sed "s/%s/$2..$3/" >"$work/questions"
    check "$(cat "$work/questions")" agrees
}

as_one_by_one '5 %s' 1 40 pentominoes
as_one_by_one '%s 3' 1 30 'heptominoes'
as_one_by_one '%s 4' 2 20 'L3 times 2 dominoes I3 fixed'
as_one_by_one '%s 5' 1 12 'L4 cylinder modulo 1000'
as_one_by_one '40x%s' 1 14 dominoes
as_one_by_one '18 %s' 17 20 dominoes
as_one_by_one '2 %s' 99999 100000 'dominoes'
gives "2 999999999999999999..$longest dominoes modulo 10" "999999999999999999 5$nl$longest 1"
gives '1 999997..1000002 dominoes modulo 7' "999997 0${nl}999998 1*1000001 0${nl}1000002 1"
group "ranges"

# obeys SIDES WORDS: the recurrence gives 200 terms modulo 10007, as the sweep finds them.
obeys() {
    echo "board $1 $2" | "$polyomino" | tr -d , >"$work/recurrence"
    echo "board $1 $2 modulo 10007" | sed 's/ n / 0..199 /' >"$work/questions"
    awk 'function residue(text, rest, i) {
            for (i = 1 + (text ~ /^-/); i <= length(text); i++)
                rest = (rest * 10 + substr(text, i, 1)) % 10007
            return text ~ /^-/ ? 10007 - rest : rest
        }
        $1 == "coefficients" { for (i = 1; i < NF; i++) c[i] = residue($(i + 1)) }
        $1 == "terms" { for (order = 0; order + 1 < NF; order++) a[order] = residue($(order + 2)) }
        END {
            for (n = 0; n < 200; n++) {
                for (i = 1; n >= order && i <= order; i++)
                    a[n] = (a[n] + c[i] * a[n - i]) % 10007
                print n, a[n]
            }
        }' "$work/recurrence" >"$work/want"
    check "$1 $2" agrees
}

obeys '4 n' tetrominoes
obeys '10 n' dominoes
obeys 'n 3' 'L4 fixed dominoes piece #.#'
obeys 'n 4' 'L3 monominoes cylinder'
obeys '4 n' trominoes
eight='1, 76, 69, -921, -584, 4019, 829, -7012, 829, 4019, -584, -921, 69, 76, 1, -1'
gives '8 n dominoes' "coefficients $eight${nl}terms 1, 1, 34, 153, *" # OEIS A028470
gives '2 n I3 fixed' "coefficients 0${nl}terms 1"
gives '3xN dominoes modulo 6' "coefficients 0, 4, 0, 5${nl}terms 1, 0, 3, 0"
gives '4 n dominoes modulo 2' "coefficients 1, 1, 1, 1${nl}terms 1, 1, 1, 1"
echo board 5 n pentominoes | "$polyomino" >"$work/recurrence"
check "OEIS A174249" matches "$(awk '{ print NF - 1 }' "$work/recurrence")" "324${nl}324"
for question in '3 700 trominoes' '3 701 trominoes' '4 999 dominoes monominoes modulo 1000'; do
    gives "$question" "$(echo "board $question" | sed 's/oes/oes at-most 9999/' | "$polyomino")"
done
group "recurrences"

# Holes of any size, among them single cells, which a cycle of dominoes can go round. The second of
# each pair of questions has a limit, which leaves it to the sweep.
awk 'function below(n) {
        seed = (seed * 16807 + 1) % 2147483647
        return seed % n
    }
    function dig(colour, top, left, rows, cols, r, c) {
        for (r = top; r < top + rows; r++)
            for (c = left + (top + left + colour) % 2; c < left + cols + 1; c++)
                hole[r, c] = c < left + (top + left + colour) % 2 + cols
    }
    BEGIN {
        for (board = 0; board < 30; board++) {
            split("", hole)
            rows = 1 + below(3)
            cols = 1 + below(3)
            dig(0, below(4), below(11), rows, cols)
            dig(1, 10 + below(3), below(11), rows, cols)
            dig(0, 6, below(14), 1, 1)
            dig(1, 8, below(14), 1, 1)
            printf "board"
            for (r = 0; r < 16; r++)
                for (c = 0; c < 15; c++)
                    printf "%s%s", (c ? "" : " "), (hole[r, c] ? "#" : ".")
            print " dominoes", (board % 3 ? "" : "modulo " (board + 2))
        }
    }' >"$work/questions"
sed 's/dominoes/& at-most 999/' "$work/questions" | "$polyomino" >"$work/want" 2>"$work/errors"
check "most have tilings" test "$(grep -c '^0$' "$work/want")" -lt 10
check "boards with holes, against the sweep" agrees
gives '30 31 dominoes' "$(echo 30 31 | "$root/build/domino_huge")"
gives '40 40 dominoes modulo 1000000' "$(echo 40 40 1000000 | "$root/build/domino_huge")"
diamond=$(drawn 60 60 'abs(2 * r + 1 - rows) + abs(2 * c + 1 - rows) > rows')
gives "$diamond dominoes modulo 2147483647" 1 # 2^465, and 465 is a multiple of 31
# Each half has two cells too many of one colour.
gives "$(drawn 30 61 'c == 30 || r == c && r < 2 || r + 31 == c && r < 2') dominoes" 0
group "the determinant"

check "one limit after several shapes" expect 'board 2 3 I3\nL3 once' 0 0 \
    'polyomino: line 2: warning: the limit is on L3 alone, *' "$polyomino"
check "a limit for each" expect 'board 2 3 I3 at-most 2 L3 at-most 2' 0 3 '' "$polyomino"
gives '..\n      ..\n      .. dominoes' 3
gives '\n\t..\n\n        ..\n\n\t.. dominoes' 3
refuses_question 'board\n. .\n. .\ndominoes' 4 'a space ends a row of a drawing*'
refuses_question 'board 2 2 piece\n#\n# #' 4 'a space ends a row of a drawing*'
refuses_question 'board 3 3 piece\n ##\n##' 4 'this row of a drawing is not under its first*'
refuses_question 'board 3 3 piece ## ##   #. ##' 2 'the rows of a drawing are unevenly spaced*'
refuses_question 'board 3 3 piece\n##\n##\n\n#.\n##' 6 'the rows of a drawing are unevenly spaced*'
while IFS='|' read -r question message; do
    refuses_question "board $question" 2 "$message"
done <<'END'
2 3 dominoes symmetric diagonal|the board has no diagonal symmetry
.. .# L3 asymmetric left-right|the board has no left-right symmetry
2 1..2 dominoes symmetric quarter-turn|the board has no quarter-turn symmetry
2 2 dominoes symmetric mirror|a symmetry is left-right, *, got mirror
2 2 dominoes half-turn|half-turn has to follow symmetric or asymmetric
2 2 dominoes distinct asymmetric diagonal|distinct does not go with symmetric or asymmetric
2 2 dominoes distinct torus|distinct, symmetric and asymmetric do not go with a cylinder*
2 2 dominoes cylinder symmetric left-right|distinct, symmetric and asymmetric do not go with*
2 2 dominoes cylinder torus|a question takes only one of cylinder and torus
2 2 dominoes show list|a question takes only one of show and list
2 n dominoes at-most 3|a recurrence takes no limit on a piece
2 n dominoes pack|a recurrence does not go with pack
2 n dominoes distinct|a recurrence does not go with a symmetry*
2 n dominoes cylinder|a recurrence cannot have a joined length*
n 2 dominoes torus|a recurrence cannot have a joined length*
2 n dominoes show|a picture needs one board*
2 1..3 dominoes list|a picture needs one board*
n 1..3 dominoes|only one side of a board may be a range or n
2 5..3 dominoes|B in A..B must be 5..*, got 3
2 1.. dominoes|W must be a whole number, got 1..
3 x 4 dominoes|a board is H W, or HxW with no spaces
6x dominoes|H must be a whole number, got 6x
4 4 tetrominoes O4 once O4 once|a shape of 4 cells is given twice*
4 4 tetrominoes L4 fixed once|a shape after its own set may have another limit, but *
END
group "drawings, and words that do not go together"
