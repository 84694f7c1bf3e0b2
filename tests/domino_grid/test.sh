# What is particular to this problem's input, and the published counts.
. tests/lib/check.sh
. tests/lib/input_rules.sh

sed 1d tests/domino_grid/published.tsv |
    awk -v modulus=9901 -f tests/domino_grid/reduce.awk >"$work/published"
while read -r rows cols count _; do
    check "$rows x $cols" expect "$rows $cols" 0 "$count" '' build/domino_grid
done <"$work/published"
group "published counts"

test_input_rules ';12 ' 3 '' '' 2131 M 1001
test_textbook '3 %s' M 15

for board in '17 17' '1001 1' '16 1001' '1000 17' '3 1000000000000000000'; do
    check "$board" expect "$board" 1 '' \
        '*must be 1..*, got *; * 16 x 1000, use domino_huge' build/domino_grid
done
check "no rows" expect '0 3' 1 '' '*N must be 1..1000, got 0' build/domino_grid
printf '%8000000s3 6\n' '' >"$work/long"
check "8 MB of blanks take under 4 MB" expect_file "$work/long" 0 41 '[1-3][0-9][0-9][0-9]' \
    probe peak build/domino_grid
group "limits"
