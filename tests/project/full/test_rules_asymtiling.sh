# The general rules, and asymtiling's own.
. tests/lib/check.sh
. tests/lib/rules.sh

awk 'BEGIN {
    print 50
    for (n = 1; n <= 100; n++)
        if (n <= 24 || n >= 75)
            print n
}' >"$work/usual"
test_rules asymtiling
