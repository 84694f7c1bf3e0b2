# What parquet's checker accepts and what it says of the rest; its validator; and the fewest flips.
. tests/lib/check.sh
. tests/lib/checker.sh

given '2 3  ULR DLR  LRU LRD'
says '2\n1 2\n1 1\n' 0 ''
says '4 \r\n1 2\r\n1 2\r\n1 2  1 1' 0 ''
given '2 2  LR LR  LR LR'
says '0\n' 0 ''
awk 'BEGIN { for (i = 0; i <= 100000; i++) print (i ? "1 1" : 100000) }' >"$work/most"
check "100,000 flips" "$work/checker" "$work/given" "$work/most" "$work/answer"
group "it accepts any way there"

given '2 3  ULR DLR  LRU LRD'
for count in '' two 2.0 4294967298 '2\000'; do
    says "$count" 1 'the output has to start with the number of flips'
done
for count in -1 100001; do
    says "$count\n" 1 "the number of flips is $count, but has to be 0..100000"
done
for flip in '' 1 '1,1' '1 1.0' '1 nan'; do
    says "2\n1 2\n$flip" 1 'flip 2 of 2 is missing, or is not two whole numbers'
done
for flip in '0 1' '2 1' '1 0' '1 3'; do
    says "1\n$flip\n" 1 "flip 1, at row ${flip% *}, column ${flip#* }: * is not on the floor"
done
says '2\n1 1\n1 2\n' 1 'flip 1, at row 1, column 1: the square is UL over DL, not two dominoes'
says '3\n1 2\n1 1\n1 2\n' 1 'flip 3, at row 1, column 2: the square is RU over RD, *'
says '2\n1 2\n1 1\n1 1\n' 1 'the output goes on after its 2 flips'
says '1\n1 2\n' 1 'after the flips, row 1, column 1 is U, but the second tiling has L'
given '3 2  LR UU DD  UU DD LR'
says '1\n1 1\n' 1 'flip 1, at row 1, column 1: the square is LR over UU, *'
given '2 4  LRLR LRLR  LRUU LRDD'
says '0\n' 1 'after the flips, row 1, column 3 is L, but the second tiling has U'
given '2 2  LR LR  LR'
says '0\n' 3 ''
group "and says what is wrong with the rest"

check "build" compile "$work/validator" tests/practice/parquet/validator.c
for floor in '1 2 LR RL' '1 2 LL LR' '2 1 U D D D' '2 1 U U U D'; do
    check "$floor" expect "$floor" 1 'tiling [12] has half a domino' '' "$work/validator"
done
group "the validator wants whole dominoes"

# The highest and the lowest tiling of a square of side n are n (n^2 - 1) / 6 flips apart.
check "build" compile "$work/gen" tests/practice/parquet/gen.c
"$work/gen" 9 | build/practice/parquet >"$work/flips"
check "50 x 50" matches "$(sed 1q "$work/flips")" $((50 * (50 * 50 - 1) / 6))
group "the solution wastes no flip"
