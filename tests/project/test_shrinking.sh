# Shrinking: from many failing inputs, each fault has to come out as its smallest.
# shellcheck disable=SC2016 # awk's programs
. tests/lib/check.sh
try=${TRY_FIELDS:-$tools/scripts/cases/try_fields}
compile "$work/faults" tests/project/fields/faults.c -O1
compile "$work/graphs" tests/project/fields/graphs.c
cases=0 action=shrink starts=2
! in_full || starts=6

# from_starts FAULT FIELDS SMALLEST MOST_ATTEMPTS: for each input in $work/starts.
from_starts() {
    [ -s "$work/starts" ] || echo 'no input fails'
    while IFS= read -r start; do
        result=$(printf '%s\n' "$start" | "$try" "$action" "$cases" "$2" "$work/faults" "$1")
        matches "$result" "done *: $3" || return
        attempts=${result%%:*}
        [ "${attempts#* }" -le "$4" ] || echo "$result"
    done <"$work/starts"
}

# shrinks FAULT FIELDS SMALLEST MOST_ATTEMPTS [START...]. With no start, it takes the last few
# generated inputs that fail, which are the largest.
shrinks() {
    if [ $# -gt 4 ]; then
        (shift 4 && printf '%s\n' "$@") >"$work/starts"
    else
        "$try" sample "$cases" "$2" 200 1 | cut -c 3- | "$work/faults" "$1" keep |
            tail -n $starts >"$work/starts"
    fi
    check "$1, in $2" from_starts "$@"
}

list='n 0 100 / n ( a -1e9 1e9 )'
lists='k 0 20 / k ( n 0 20 / n ( a -1e9 1e9 ) / )'
pair='a 1 2e9  b 1 2e9'
shrinks reverse "$list" '2 / 0 1' 40
shrinks lengthlist 'n 1 100 / n ( a 0 1000 )' '1 / 900' 40
shrinks distinct "$list" '3 / 0 1 -1' 50
shrinks deletion 'n 1 100 / n ( a -1e9 1e9 ) / i 0 n-1' '2 / 0 0 / 0' 40
shrinks coupling 'n 1 100 / n ( a 0 n-1 )' '2 / 1 0' 40
shrinks coupling 'n 0 30 / n ( a 0 10 )' '2 / 1 0' 60 '11 0 0 0 0 0 0 0 0 0 10 9' '7 3 3 6 4 0 1 2'
shrinks large_union "$lists" '1 / 5 / 0 1 -1 2 -2' 120
shrinks nested_lists "$lists" '1 / 11 / 0 0 0 0 0 0 0 0 0 0 0' 100
shrinks bound5 '5 ( n 0 10  n ( a -32768 32767 ) / )' '0 / 0 / 0 / 1 -1 / 1 -32768' 250 \
    '1 -20000 1 -20000 0 0 0' '2 20000 20000 0 1 -10000 0 1 7' \
    '3 31000 -4711 9000 2 -17 -9021 4 5 -30000 77 12 1 -25000 3 -8000 100 -13000'
shrinks difference_zero "$pair" '10 10' 40 '918273645 918273645' '77 77' '2000000000 2000000000'
shrinks difference_small "$pair" '10 6' 70 '918273645 918273649' '77 74' '5000 5001'
shrinks difference_one "$pair" '10 9' 70 '918273645 918273646' '77 76' '10 11'
group "the Shrinking Challenge"

star='5 / 1 2 / 1 3 / 1 4 / 1 5'
triangle='3 3 / 1 2 / 1 3 / 2 3'
graph='n 1 40  m 0 80 / m ( u 1 n  v 1 n / )'
permutation='n 1 2000 / n ( p 1 n ) {distinct}'
shrinks degree_four 'n 2 2000 / n-1 ( u 1 n  v 1 n / ) {tree}' "$star" 80
shrinks degree_four 'n 2 9 / n-1 ( u 1 n  v 1 n / ) {tree}' "$star" 80 '5 1 3 2 3 3 4 3 5'
shrinks degree_four 'n 2 2000 / n-1 ( u 1 n  v u+1 n / ) {tree}' "$star" 80
shrinks degree_four 'n 2 2000 / n-1 ( u 0 n-1  v u+1 n-1 / ) {tree}' '5 / 0 1 / 0 2 / 0 3 / 0 4' 80
shrinks three_children 'n 2 2000 / n-1 ( parent 1 # )' '4 / 1 1 1' 80
shrinks has_cycle "$graph {simple connected}" "$triangle" 60
shrinks has_cycle "$graph {simple acyclic}" "$triangle" 60
shrinks cycle_of_three "$permutation" '3 / [23] [31] [12]' 80
shrinks falls_twice "$permutation" '3 / 3 2 1' 60
shrinks duplicates 'n 1 200 / n ( a 1 1e9 )' '2 / 1 1' 40
shrinks large_duplicates 'n 1 9 / n ( a 1 1e9 )' '2 / 1000 1000' 80 '3 918273645 5 918273645'
shrinks overflows 'n 1 2000 / n ( a 1 1e9 )' '3 / 147483648 1000000000 1000000000' 200
shrinks overflows 'n 1 2000 / n ( a 1 1e9 )' '3 / 147483648 1000000000 1000000000' 250 \
    "$(awk 'BEGIN { printf 1024; for (i = 0; i < 1024; i++) printf " 2097152" }')"
shrinks long_list 'n 1 5000 / n ( a 1 1e9 )' \
    "2006 /$(awk 'BEGIN { while (i++ < 2006) printf " 1" }')" 80
shrinks has_seven 'h 1 5  w 1 5 / h ( w ( a 1 1e9 ) / )' '1 1 / 7' 30 '2 3 1 2 3 4 566164987 6'
shrinks three_letters 's [a-z] 1 1000' abc 50
shrinks twenty_digits 'a 0 1e30' 10000000000000000000 60
shrinks reverse 'n 2 2000 {n%2==0} / n ( a 1 9 ) {sorted}' '2 / 1 2' 40
shrinks always 'n 1 99 q 1 99 / q ( "1" k 1 n / | "2" x 0.5 9.9 / )' '1 1 / [12] [01]*' 30
shrinks has_cycle "$graph {simple route}" "$triangle" 80
shrinks always 'h 1 50 w 1 50 / h ( row [.#SE] w w / ) {once[SE]}' '[12] [12] / [SE]*[SE]' 80
shrinks always 'm 2 99 / m ( a [a-z] 1 9 b [a-z] 1 9 / ) {tree}' '2 / ? ? / ? ?' 200
shrinks always 'h 1 20 w 1 20 / h ( row [.#] w w / ) {count[#]>=3}' '[13] [13] / #*#*#' 60 \
    '3 3 #.. .#. ..#'
shrinks always 'n 3 999 / n ( x 1 n y 1 n / ) {distinct(x) distinct(y)}' '3 / 1 1 / 2 2 / 3 3' 60
shrinks always 'n 2 99 / n ( x 1 999 y 1 9 / ) {sorted(y) x>99||y>99}' '2 / 100 1 / 100 1' 60
shrinks has_seven '"9" 1..99 ( h 1 11 w 1 11 / ) "0" "0"' '9 [17] [17] / 0 0' 40
shrinks always 'n 1 99 / 0..99 ( u 1 n v 1 n / ) {connected simple n>2}' '3 / 1 2 / 1 3' 80
group "other faults"

size=20000
! in_full || size=200000
awk -v n=$size 'BEGIN {
    printf n
    for (v = 2; v <= n; v++)
        printf " %d %d", (v == n || v == 5 ? 3 : v - 1) * 7919 % n + 1, v * 7919 % n + 1
    print ""
}' >"$work/starts"
check "a tree" from_starts degree_four 'n 2 2e5 / n-1 ( u 1 n  v 1 n / ) {tree}' "$star" 150
awk -v n=$size 'BEGIN {
    for (i = 0; i < n; i++)
        p[i * 7919 % n + 1] = (i == 2 ? 0 : i == n - 1 ? 3 : i + 1) * 7919 % n + 1
    printf n
    for (i = 1; i <= n; i++)
        printf " %d", p[i]
    print ""
}' >"$work/starts"
check "a permutation" from_starts cycle_of_three 'n 1 2e5 / n ( p 1 n ) {distinct}' '3 / ? ? ?' 100
group "from a size of $size"

# The start fails. Every attempt is logged, and gets the answer that is given.
cat >"$work/answer.sh" <<'END'
answer=fails
while read -r line; do
    echo "$line" >>"$1"
    echo "$answer"
    answer=$2
done
END

# If each attempt passes, they are all the moves from the start.
moves_keep() {
    rm -f "$work/moves"
    echo "$2" | "$try" shrink 0 "$graph {$1}" sh "$work/answer.sh" "$work/moves" passes >/dev/null
    awk 'NR == 1 { most = NF } NF > most || seen[$0]++ { print }
         END { if (NR < 3) print "too few moves" }' "$work/moves"
    # shellcheck disable=SC2086 # the words are the arguments
    matches "$("$work/graphs" $1 <"$work/moves" | sort -u)" keeps
}

for promises in tree 'simple connected' 'acyclic simple'; do
    "$try" sample 0 "$graph {$promises}" 30 1 | cut -c 3- | awk 'NF > 12 && ++n % 5 == 1' \
        >"$work/starts"
    while IFS= read -r start; do
        check "each is new, no longer, and {$promises}" moves_keep "$promises" "$start"
        in_full || break
    done <"$work/starts"
done
check "it stops when told" expect '3 5 6 7\n' 0 'stopped 1: 3 / 5 6 7' '' \
    "$try" shrink 0 "$list" sh "$work/answer.sh" /dev/null stop
group "every move"

action=drop cases=50
shrinks has_seven 'n 1 100' '1 / 27' 10 '8 1 2 27 4 5 17 8 9'
shrinks always 'n 1 100' '1 / 5' 2 '4 5 6 7 8'
cases=0
shrinks always 't 0 9 / t ( n 1 100 / )' '1 / 5' 2 '4 5 6 7 8'
shrinks always "$list" '2 / 5 6' 0 '2 5 6'
cases=20000
# It needs 2,006 cases, and is cut only to within an eighth of that.
shrinks long_list 'n 1 1' '2[0-2]?? / *' 20 \
    "$(awk 'BEGIN { printf 20000; while (i++ < 20000) printf " 1" }')"
group "only whole cases"
