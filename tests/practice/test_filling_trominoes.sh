# What filling_trominoes's checker accepts and what it says of the rest; and every board.
. tests/lib/check.sh
. tests/lib/checker.sh

given '2  2 3  3 3' 'YES AAB ABB NO'
says 'YES\nZZA\nZAA\nNO\n' 0 ''
says 'YES \r\nBAA\r\nBBA\r\n\r\nNO' 0 ''
given '1  2 6' 'YES AABAAB ABBABB'
says 'YES\nAABCCA\nABBCAA\n' 0 ''
given '1  4 3' 'YES AAB ABB CCD CDD'
says 'YES\nAAB\nABB\nCAA\nCCA\n' 0 ''
group "it accepts any tiling, with letters used again or meeting at a corner"

given '2  3 3  2 3' 'NO YES AAB ABB'
for output in '' 'no' 'NO\000' 'YES\000' 'NOT'; do
    says "$output" 1 'case 1, 3 x 3: it has to start with YES or NO'
done
says 'NO\n' 1 'case 2, 2 x 3: it has to start with YES or NO'
says 'NO\nNO\n' 1 'case 2, 2 x 3: NO, but there is a tiling'
says 'YES\nAAB\nABB\nCCC\n' 1 'case 1, 3 x 3: the C at row 3, column 1 is in a straight line*'
says 'YES\nAAC\nABC\nBBC\n' 1 '*: the C at row 1, column 3 is in a straight line, not an L'
for row in '' AB ABBB 'A B B' 'ABB\000'; do
    says "NO\nYES\nAAB\n$row" 1 'case 2, 2 x 3: row 2 is not a word of 3 letters'
done
for letter in b @ '[' '\000' '\377'; do
    says "NO\nYES\nAAB\nA${letter}B\n" 1 '*: row 2, column 2 is not a capital letter'
done
says 'NO\nYES\nAAA\nAAA\n' 1 '*: the A at row 1, column 1 is in a group of 6, but a tile has 3'
says 'NO\nYES\nAAB\nABC\n' 1 '*: the B at row 1, column 3 is in a group of 1, but a tile has 3'
says 'NO\nYES\nABA\nAAA\n' 1 '*: the A at row 1, column 1 is in a group of 5, but a tile has 3'
says 'NO\nYES\nAAB\nABB\nNO\n' 1 '*: the output goes on after this last case'
group "and says what is wrong with the rest"

for answer in NO MAYBE; do
    given '1  2 3' "$answer"
    says 'YES\nAAB\nABB\n' 3 ''
done
given '2  1 1' NO
says 'NO\n' 3 ''
group "a wrong answer or input is the problem's fault"

# The judge stops when its time is up, so it may not get to all of these.
if in_full; then
    check "build" compile "$work/reference" tests/practice/filling_trominoes/reference.c -O2
    sides=$(awk 'BEGIN { for (n = 1; n <= 100; n++) print n }')
    for side in $sides; do
        { echo 100 && echo "$sides" | sed "s/^/$side /"; } >"$work/boards"
        build/practice/filling_trominoes <"$work/boards" >"$work/output"
        "$work/reference" <"$work/boards" >"$work/answer"
        check "$side rows" "$work/checker" "$work/boards" "$work/output" "$work/answer"
    done
    group "the solution is right on every board"
fi
