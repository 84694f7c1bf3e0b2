# young_diagram's validator, and the overflow that its write-up has no room to show.
. tests/lib/check.sh

check "build" compile "$work/validator" tests/practice/young_diagram/validator.c
check "equal and falling" expect '3  5 5 1' 0 '' '' "$work/validator"
check "rising" expect '3  5 1 2' 1 'column 3 is higher than the one before it' '' "$work/validator"
group "the validator lets no column rise"

awk 'BEGIN { for (i = 0; i <= 14317; i++) print (i ? 300000 : 14317) }' >"$work/wide"
check "past 2^31" expect_file "$work/wide" 0 2147550000 '' build/practice/young_diagram
if in_full; then
    sed 's/int64_t/int32_t/; s/PRId64/PRId32/' domino_grid/practice/young_diagram.c >"$work/int.c"
    check "an int is caught" judged 1 "*${nl}WA *" --time-limit 60 young_diagram "$work/int.c"
fi
group "large counts"
