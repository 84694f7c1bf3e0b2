# What most_dominoes's checker accepts, and what it says of the rest.
. tests/lib/check.sh
. tests/lib/checker.sh

given '2 2  .. ..'
says '2\n><\n><\n' 0 ''
says '2 \r\nvv\r\n^^' 0 ''
given '2 3  .#. #..'
says '1\n.#v\n#.^\n' 0 ''
says '1\n.#.\n#><\n' 0 ''
given '1 1  #'
says '0\n#\n' 0 ''
group "it accepts any largest placing"

given '2 3  ... .##'
for count in '' two -2 2.0 4294967298 '2\000'; do
    says "$count" 1 'the output has to start with the number of dominoes'
done
for row in '' '^#' '^###' '^ # #' '^##\000'; do
    says "2\nv><\n$row" 1 'row 2 is not a word of 3 cells'
done
for cell in V '\000' '\377'; do
    says "2\nv><\n^#$cell\n" 1 'row 2, column 3 is not one of . # > < v ^'
done
says '2\nv><\n^##\n2\n' 1 'the output goes on after its 2 rows'
says '2\nv><\n^.#\n' 1 'row 2, column 2 is ., but the input has #'
says '2\n><.\n><#\n' 1 'row 2, column 2 is <, but the input has #'
says '1\n><#\n.##\n' 1 'row 1, column 3 is #, but the input has .'
says '2\nv<>\n^##\n' 1 'the < at row 1, column 2 does not point at a >'
says '2\n><>\n<##\n' 1 'the > at row 1, column 3 does not point at a <'
says '2\n^><\nv##\n' 1 'the ^ at row 1, column 1 does not point at a v'
says '2\nv><\n.##\n' 1 'the v at row 1, column 1 does not point at a ^'
says '2\n><.\n.##\n' 1 'the count is 2, but the drawing has 1'
says '1\nv><\n^##\n' 1 'the count is 1, but the drawing has 2'
says '1\nv..\n^##\n' 1 'one more fits: * at row 1, column 3 and row 1, column 2'
says '1\n><.\n.##\n' 1 'one more fits: * at row 1, column 3 and row 2, column 1'
given '3 3  ... .#. .#.'
says '3\n><v\nv#^\n^#.\n' 0 ''
given '3 4  .... .##. .##.'
says '3\nv><v\n^##^\n.##.\n' 1 'one more fits: * at row 3, column 1 and row 3, column 4'
given '2 2  ..'
says '' 3 ''
group "and says what is wrong with the rest"
