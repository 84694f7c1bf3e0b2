# What shower_floor's checker accepts, and what it says of the rest.
. tests/lib/check.sh
. tests/lib/checker.sh

given '1 1 1'
says '1 1\n-1 1\n' 0 ''
given '1 2 1'
says '19000  19000 \r\n\t19000 -1\r\n\r\n' 0 ''
given '1 1 2'
says '-1 7\n7 7' 0 ''
given '2 3 2'
says '4 4 5 5\n4 3 3 5\n1 3 -1 2\n1 1 2 2\n' 0 ''
group "the checker accepts any tiling"

given '1 1 1'
says '' 1 'row 1 has 0 of its 2 numbers'
says '1 1\n-1\n1\n' 1 'row 2 has 1 of its 2 numbers'
says '1 1 -1 1\n' 1 'row 1 goes on after its 2 numbers'
says '1 1\n-1 1\n\n1\n' 1 'the output goes on after its 2 rows'
for word in banana 1.0 1-1 4294967297 '\000' '\377'; do
    says "1 $word\n-1 1\n" 1 "word 2 of row 1 is not a tile's number"
done
for number in 0 -2 19001; do
    says "$number $number\n-1 $number\n" 1 "row 1 has $number, but * is 1..19000"
done
says '-1 1\n1 1\n' 1 '-1 is at x = 1, y = 2 from the bottom left, not at x = 1, y = 1'
says '1 1\n-1 -1\n' 1 '-1 is at x = 2, y = 1 *'
says '1 1\n2 1\n' 1 'the drain is covered*'
says '1 1\n-1 2\n' 1 '* but 1 is on 2'
given '2 3 2'
says '4 4 5 5\n4 3 3 5\n5 3 -1 2\n5 5 2 2\n' 1 '* but 5 is on 6'
given '2 1 1'
says '1 1 1 5\n4 3 3 5\n4 2 3 5\n-1 4 2 2\n' 1 'the cells of tile 1 do not form an L'
given '2 3 2'
says '1 4 5 5\n4 3 3 5\n4 3 -1 2\n1 1 2 2\n' 1 'the cells of tile 1 do not form an L'
says '4 4 1 5\n1 1 3 5\n4 3 -1 5\n3 2 2 2\n' 1 'the cells of tile 1 do not form an L'
group "and says what is wrong with the rest"
