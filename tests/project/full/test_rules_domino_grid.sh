# domino_grid's own rules.
. tests/lib/check.sh
. tests/lib/rules.sh

test_rules domino_grid
