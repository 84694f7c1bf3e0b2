# tromino's own rules, and the hints on slow I/O.
. tests/lib/check.sh
. tests/lib/rules.sh

# The rules see a file's first cases and its first wrong ones, so a few of each K will do.
cd build/cases/tromino
awk 'FNR > 1 && (FNR <= 13 || FILENAME ~ /misses/ && $2 + $3 + $4 + $5 == 5) {
        cases[++count] = $0
    }
    END {
        print count
        for (i = 1; i <= count; i++)
            print cases[i]
    }' k1-holes.in k2-holes.in k3-holes.in k4-holes.in k2-misses.in k7-holes.in k12-holes.in \
    k20-holes.in >"$work/usual"
awk 'BEGIN {
    print 20000
    for (i = 0; i < 20000; i++)
        print 1, 0, 0, 0, 1
}' >"$work/large"
test_rules tromino
