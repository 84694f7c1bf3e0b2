# The cases catch every weakening of the checks in tromino.c.
. tests/lib/check.sh
subject=tromino

# is_caught SED_SCRIPT
is_caught() {
    sed "$1" tromino/tromino.c >"$work/mutant.c"
    ! cmp -s tromino/tromino.c "$work/mutant.c" &&
        judged 1 '*WA *' --time-limit 60 tromino "$work/mutant.c"
}

total='v\[A\] + v\[B\] + v\[C\] + v\[D\] == side \* side \/ 3'
diagonal='v\[A\] + v\[D\] - v\[B\] - v\[C\] == 1 - (x + y) % 2 \* 2'
sum='(v[A] + v[B] + v[C] + v[D])' lead='(v[A] + v[D] - v[B] - v[C])'
while read -r mutation; do
    check "$mutation" is_caught "$mutation"
    in_full || break
done <<EOF
s/$total/($sum % 2 == 1 \&\& (v[K] < 9 ? & : true))/
s/$total/true/
s/$total/$sum <= side * side \/ 3/
s/$total/$sum >= side * side \/ 3/
s/$total/(uint32_t)$sum == (uint32_t)(side * side \/ 3)/
s/$total/(v[K] == 17 || &)/
s/ x < side / x <= side /
s/ y < side / y <= side /
s/ x < side / (uint32_t)x < side /
s/ y < side / (uint32_t)y < side /
s/$diagonal/true/
s/$diagonal/(v[K] == 30 || &)/
s/$diagonal/(int64_t)$lead <= 1/
s/$diagonal/$lead % 4 == (1 - (x + y) % 2 * 2) % 4/
s/$diagonal/(uint32_t)$lead == (uint32_t)(1 - (x + y) % 2 * 2)/
EOF
group "mutants are caught"
