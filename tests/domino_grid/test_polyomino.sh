# polyomino: its counts, the tilings that it shows, its limits and its input.
. tests/lib/check.sh
. tests/lib/input_rules.sh
. tests/domino_grid/polyomino.sh

# With so little memory, whatever is not released or not pruned soon shows. Among such small primes,
# some give a recurrence another order.
build_polyomino small -DMEMORY_MB=1 -DPROGRESS_SECONDS=0 -DPRIMES_BELOW=44

# The larger boards of this table are in the longer suites.
sed '1d; /octominoes/d; /board 1[02] 1[02]/d; /board 5 18/d' \
    tests/domino_grid/polyomino_counts.tsv >"$work/table"
cut -f 1 "$work/table" >"$work/questions"
cut -f 2 "$work/table" >"$work/want"
check "the table" agrees
gives '7 7 heptominoes' 158753814 # OEIS A172477
gives '#... .... .... .... L3' 1
gives '4 6 S4 one-sided once piece ##. .## one-sided monominoes' 818
gives '1 7 monominoes once dominoes I3' 7
group "published counts"

test_random 1 600 "$polyomino"

# one_by_one PROGRAM < lines
one_by_one() {
    while read -r line; do
        echo "$line" | "$root/build/practice/$1"
    done
}

# The exact counts pass 12, 24 and many more digits, where they grow a word.
boards '1 2 3 4 5 6 7 8 9 10' '1 2 3 4 7 8 10 11 12 20 21 40' >"$work/boards"
boards 2 '57 58 59 60 114 115 116 117 1000' >>"$work/boards"
"$root/build/domino_huge" <"$work/boards" >"$work/want"
sed 's/.*/board & dominoes/' "$work/boards" >"$work/questions"
check "domino_huge, exactly" agrees
# A limit that never binds leaves only the sweep, and a tally leaves only its piles.
sed 's/.*/board & dominoes at-most 1000/' "$work/boards" >"$work/questions"
check "domino_huge, by the sweep" agrees
# From a length at which the sweep ends first to one at which the recurrence does.
boards '1 2 3 4 7 10' "2 3 4 5 6 7 8 9 10 12 14 16 18 20 70 300 1000001 $longest" >"$work/boards"
for modulus in 2 3 4 49 2147483646 2147483647; do
    sed "s/\$/ $modulus/" "$work/boards" | "$root/build/domino_huge" >"$work/want"
    sed "s/.*/board & dominoes modulo $modulus/" "$work/boards" >"$work/questions"
    check "domino_huge, modulo $modulus" agrees
done
printf '%s\n' 1 2 9 20 999 1000 | one_by_one two_by_n >"$work/want"
printf 'board 2 %s dominoes modulo 10007\n' 1 2 9 20 999 1000 >"$work/questions"
check two_by_n agrees
printf '%s\n' 1 2 12 29 30 | one_by_one three_by_n >"$work/want"
printf 'board 3 %s dominoes\n' 1 2 12 29 30 >"$work/questions"
check three_by_n agrees
boards '1 2 3 6' '1 7 1000000000000' >"$work/boards"
one_by_one hanjo <"$work/boards" >"$work/want"
sed 's/.*/board & dominoes monominoes modulo 998244353/' "$work/boards" >"$work/questions"
check hanjo agrees
for holes in 'r == 3 && c == 3' 'r + c == 0' 'r == 0 && c < 4' 'r == c' 'r == 6'; do
    rows=$(drawn 7 7 "$holes")
    gives "$rows L3" "$(echo "1 7 7 $rows" | "$root/build/practice/boardcover")"
done
group "our other programs"

for order in 1 2 5 9; do
    side=$((2 * order))
    diamond=$(drawn $side $side 'abs(2 * r + 1 - rows) + abs(2 * c + 1 - rows) > rows')
    gives "$diamond dominoes" $((1 << order * (order + 1) / 2))
done
pieces='tetrominoes one-sided at-most 3 L3'
count=$(echo "board $(drawn 5 7 'r == 1 && c < 2') $pieces" | "$polyomino")
check "there are tilings to turn" test "$count" -gt 1000
gives "$(drawn 5 7 'r == 1 && c > 4') $pieces" "$count"
gives "$(drawn 5 7 'r == 3 && c > 4') $pieces" "$count"
gives "$(drawn 7 5 'c == 1 && r < 2') $pieces" "$count"
# The holes leave two boards of 2 x 10 at a square's corners, one lying and one standing. The
# profile ends just before, at and after the end of its first word, its second and its third.
for side in 31 32 33 63 64 65 96 97 130; do
    holes='!(r < 2 && c < 10) && !(r >= rows - 10 && c >= cols - 2)'
    gives "$(drawn $side $side "$holes") dominoes at-most 20" $((89 * 89))
done
gives "$(drawn 40 40 'r > 1') dominoes at-most 40" 165580141 "$work/small"
# This one is its own mirror image, with a board of 4 x 3 at each side.
gives "$(drawn 33 33 'r > 3 || (c > 2 && c < 30)') dominoes" $((11 * 11))
# The dominoes' tally would lie across the end of the first word.
gives "1 99 piece $(drawn 1 60 1) once dominoes times 19 monominoes once" 420
# These tallies take up many words, with the one that matters last.
gives '1 20 hexominoes at-most 2 heptominoes at-most 1 dominoes times 10' 1
gives '1 40 monominoes at-most 39 dominoes at-most 19' $((165580141 - 2))
# A bar of 60 first shows in term 60, after so many ones that a guess would have been made.
bar=$(drawn 1 60 1)
gives "1 1000 monominoes piece $bar modulo 10007" "$(awk 'BEGIN {
    for (n = 0; n <= 1000; n++)
        ways[n] = n < 60 ? 1 : (ways[n - 1] + ways[n - 60]) % 10007
    print ways[1000]
}')"
gives "4 $longest O4 modulo 7" 1
gives "4 $longest S4 modulo 7" 0
# A board with a limited piece is swept to its end.
for pieces in 'trominoes' 'tetrominoes' 'L4 one-sided piece #.#'; do
    gives "4 600 $pieces modulo 65537" \
        "$(echo "board 4 600 $pieces at-most 9999 modulo 65537" | "$polyomino")"
done
# Pockets of 7 and of 8 cells can both be filled: two blocks and a pair of bars, in any order.
gives '2 15 piece ####### piece #### ####' 3
gives '3 4 dominoes modulo 1' 0
group "identities, and keys of each width"

for question in '1001 1001 dominoes' '999999999999999999 999999999999999999 dominoes' \
    "$longest $longest pentominoes once" "$longest 100 dominoes at-most 5" "1 $longest O4" \
    '40 40 dominoes times 801 monominoes' '41 41 dominoes tetrominoes L3 times 2' \
    "2 $longest X5 once monominoes" "$(drawn 40 40 'r == c && r % 39 == 0') dominoes"; do
    gives "$question" 0 "$work/small"
    gives "$question show" none "$work/small"
done
gives '6 6 hexominoes' 451206 "$work/small"
gives "$(drawn 8 8 'abs(2 * r - 7) + abs(2 * c - 7) == 2') pentominoes once" 520 "$work/small"
# Only a diagonal order keeps the frontier of this corner short.
gives "$(drawn 60 60 'r > 1 && c > 1') dominoes monominoes modulo 1" 0 "$work/small"
gives '8 8 tetrominoes modulo 1000' 438 "$work/small"
gives '16 16 dominoes at-most 128' "$(echo 16 16 | "$root/build/domino_huge")" "$work/small"
group "what is plainly impossible, and what has to be pruned or merged"

gives '#. .. L3 show' "0 1${nl}1 1"
gives '2 3 piece ### fixed show' "1 1 1${nl}2 2 2"
gives '1 4 piece #.# show' '1 2 1 2'
gives '10 10 T4 show' none

# shows QUESTION SUMMARY: of a board with far too many states to count.
shows() {
    echo "board $1 show" | "$polyomino" >"$work/shown" 2>/dev/null
    check "$2" matches "$(awk -f tests/domino_grid/shown.awk "$work/shown")" "$2"
}

shows '100 100 dominoes' '100 x 100, 0 holes: 5000 of size 2, 1 different, ##'
shows '40 40 T4' '40 x 40, 0 holes: 400 of size 4, 1 different, ###/.#.'
shows '16 16 octominoes' '16 x 16, 0 holes: 32 of size 8, *'
shows '6 10 pentominoes once' '6 x 10, 0 holes: 12 of size 5, 12 different'
shows "$(drawn 32 32 'r == 11 && c == 20') L3" '32 x 32, 1 holes: 341 of size 3, 1 different, ##/#.'
group "show"

gives '2 3\nDominoes\tl3 AT-MOST 2 One-Sided MODULO 4 BOARD .. .. Piece\n##\nFIXED' "1${nl}1"
refuses_question 'board ### ### L3' 2 'the board has no cell to cover*'
refuses_question 'board 2 2\ndominos' 3 'unknown word dominos; did you mean dominoes[?]'
refuses_question 'board 2 2 pentomino' 2 '*did you mean pentominoes[?]'
refuses_question 'board 2 2 t' 2 '*did you mean T4 or T5[?]'
refuses_question 'board 2 2 triominoes' 2 '*did you mean trominoes[?]'
refuses_question 'board 2 2 L3 onesidd' 2 '*did you mean one-sided[?]'
refuses_question 'board 2 2 squares' 2 'unknown word squares; --help lists the words'
refuses_question 'board 2 2 .. .. dominoes' 2 '.. is out of place; *'
refuses_question 'board 2 2 dominoes 7' 2 'unknown word 7; *'
refuses_question 'board 2 2 dominoes\033[2Jdominoesdominoesdominoes' 2 'unknown word dominoes[?]*'
refuses_question 'board\n...\n..\n...\nL3' 4 '*ragged: its first row has length 3, and row 2 has 2'
refuses_question 'board 2 2 piece #. ###' 2 'the drawing is ragged*'
refuses_question 'board .x .. L3' 2 'a row of a drawing has only # and ., got x'
refuses_question 'board 2 2\npiece .. ..\n\nL3' 3 'the piece is empty*'
refuses_question 'board 2 2\npiece\nL3' 3 'the piece is empty*'
for twice in 'L4\ntetrominoes' 'tetrominoes fixed\nO4' 'S4\npiece ##. .## fixed'; do
    refuses_question "board 4 4 $twice\n\nL3" 3 'a shape of 4 cells is given twice*'
done
refuses_question 'board 2 2\nmodulo 5' 2 'the board has no pieces'
refuses_question 'board 2 2 once L3' 2 'once has to follow a shape or a set'
refuses_question 'board 2 2 L3 show fixed' 2 'fixed has to follow a shape or a set'
refuses_question 'board 2 2 L3 once times 2' 2 '*only one of once, times and at-most'
refuses_question 'board 2 2 L3 fixed one-sided' 2 '*only one of one-sided and fixed'
refuses_question 'board 2 2 L3 modulo 5 modulo 7' 2 'modulo is given twice'
refuses_question 'board 2 2 L3 modulo 0' 2 'M must be 1..2147483647, got 0'
refuses_question 'board 2 2 L3 times 1000000001' 2 'N must be 0..1000000000, got *'
refuses_question 'board 0 2 L3' 2 'H must be 1..*, got 0'
refuses_question 'board 2 1000000000000000001 L3' 2 "W must be 1..$longest, got *"
check "no board" expect '8 8 dominoes' 1 '' '*line 1: a question starts with * board, got 8' \
    "$polyomino"
group "faulty questions"

refuses_question 'board 2049 2050\nL3' 2 '*profile*at most 4096 cells*2049 wide and 2 deep'
gives '2048 2048 piece #. .# fixed' 0
refuses_question "board 9 9 piece $(drawn 5 13 1)" 2 'a piece may have at most 64 cells'
gives "8 8 piece $(drawn 8 8 1)" 1
many=$(awk 'BEGIN {
    for (gap = "."; length(gap) <= 700; gap = gap ".")
        printf "piece ##%s# ", gap
}')
sets='monominoes dominoes trominoes tetrominoes pentominoes hexominoes heptominoes octominoes'
sets="$sets nonominoes"
gives "2 2 $sets" 12
refuses_question "board 2 2 $sets $many" 2 'the pieces may have at most 16384 shapes*'
for rest in 'dominoes' 'dominoes monominoes at-most 2 modulo 7' 'dominoes distinct modulo 7' \
    'dominoes cylinder modulo 7'; do
    refuses_question "board 2 1000001 $rest" 2 '*longer than 1000000 needs a modulus, and*'
done
refuses_question 'board 2 1000001 dominoes pack modulo 7' 2 '*to pack may be at most 1000000 long'
refuses_question 'board 10 n tetrominoes' 2 'a recurrence may have at most 20000 states*'
refuses_question "board 18 $longest dominoes modulo 7" 2 '*20000 states*; domino_huge counts*'
refuses_question 'board 200 201 dominoes' 2 '*at most 40000 cells; domino_huge counts*'
refuses_question "board $(drawn 202 202 'r == 5 && c < 2') dominoes" 2 '*at most 40000 cells' \
    "$work/small"
refuses_question "board 10 $longest tetrominoes modulo 7" 2 '*at most 20000 states between two rows'
refuses_question 'board 2 500001 dominoes show' 2 'a board to show may have at most 1000000 cells'
printf 'board %s L3' "$(drawn 1001 1000 0)" >"$work/huge"
check "a huge drawing" expect_file "$work/huge" 1 '' '*a drawing may have at most 1000000 cells' \
    "$polyomino"
tr -d ' ' <"$work/huge" >"$work/word"
check "a huge word" expect_file "$work/word" 1 '' '*at most 1000000 characters' "$polyomino"
refuses_question 'board 10 10\npentominoes at-most 2' 2 '*the memory limit of 1 MB (-DMEMORY_MB)' \
    "$work/small"
for board in '20 20' "$(drawn 21 21 'r + c == 0')"; do
    refuses_question "board $board pentominoes" 2 '*memory limit*, as its states grow * times*'
done
sed 's/realloc(/bytes > 99999 ? NULL : &/' domino_grid/polyomino/memory.c >"$work/starved.c"
echo 'int main(void) { return !allocate(100000, 1); }' >>"$work/starved.c"
check "build with an allocation that fails" compile "$work/starved" "$work/starved.c" \
    -Idomino_grid/polyomino domino_grid/polyomino/message.c
check "an allocation fails" expect '' 1 '' '*the system has no more memory*' "$work/starved"
check "-DMEMORY_MB=0 is refused" expect '' '[1-9]*' '' '*MEMORY_MB must be 1..32768*' \
    compile "$work/refused" domino_grid/polyomino/memory.c -E -DMEMORY_MB=0
check "progress" expect "board 10 $longest dominoes modulo 65537" 0 '[0-9]*' \
    'polyomino: line 1: the sweep is *% done*the halving is *% done' "$work/small"
for question in '4 n dominoes monominoes' '6 n dominoes'; do
    gives "$question" "$(echo "board $question" | "$polyomino")" "$work/small"
done
awk 'BEGIN { while (i++ < 600) print "board 2 20 dominoes modulo 7 board .. .. O4 once show" }' \
    >"$work/questions"
awk 'BEGIN { while (i++ < 600) print "5\n1 1\n1 1" }' >"$work/want"
check "memory does not grow" agrees "$work/small"
group "limits and progress"

open_ended=yes
test_input_rules 'board 8 8 dominoes;board .. .. monominoes;board 3 4 dominoes modulo ' 7 '' \
    '12988816;1;' 4 M 2147483648
