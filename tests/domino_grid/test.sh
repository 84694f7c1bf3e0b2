# The submitted file.
. tests/lib/harness.sh
. tests/lib/solution.sh
. tests/lib/input_rules.sh
subject=domino_grid
load_problem $subject

test_cases '3516142232 1642'

sed 1d tests/domino_grid/published.tsv | awk -v modulus=9901 -f tests/domino_grid/reduce.awk >"$work/published"
while read -r rows cols count _; do
    check "$rows x $cols" expect "$rows $cols" 0 "$count" '' build/domino_grid
done <"$work/published"
group "published counts"

test_moduli
test_submission
test_input_rules domino_grid/domino_grid.c ';12 ' 3 '' '' 2131 M 1001

for board in '17 17' '1001 1' '16 1001' '1000 17' '3 1000000000000000000'; do
    check "$board" expect "$board" 1 '' '*must be 1..*, got *; * 16 x 1000, use domino_huge' build/domino_grid
done
check "no rows" expect '0 3' 1 '' '*N must be 1..1000, got 0' build/domino_grid
group "limits"

test_mistakes
