# domino_huge on its largest boards, against counts that were computed independently.
. tests/lib/check.sh
huge=$root/build/domino_huge

grep -v '^#' tests/domino_grid/flint.txt >"$work/counts"
while read -r rows cols modulus count; do
    check "$rows x $cols, by FLINT" expect "$rows $cols $modulus" 0 "$count" '*' "$huge"
done <"$work/counts"
check "the largest query, by FLINT, in under 64 MB" \
    expect '100000 1000000000000000000 2147483647' 0 2104875399 \
    '*[1-5][0-9][0-9][0-9][0-9]' probe peak "$huge"
# The checksums are of PARI/GP's answers.
for board in '500 500=407356126 31593' '1000 1000=1991203897 126495' \
    '2 500000=956507759 104495'; do
    check "${board%=*}" \
        matches "$(echo "${board%=*}" | probe peak "$huge" 2>"$work/errors" | cksum)" "${board#*=}"
    check "in under 16 MB" test "$(tail -n 1 "$work/errors")" -le 16384
done
group "counts and memory"
