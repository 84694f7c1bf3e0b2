# Mangled fields and mangled inputs, under the sanitizers. SEED=n tries others, and TIMES=n more.
. tests/lib/check.sh
has_sanitizers || exit 0
try=$root/build/checked/scripts/cases/try_fields
check "build with sanitizers" "${MAKE:-make}" -s "${try#"$root"/}"
compile "$work/mangle" tests/project/fields/mangle.c
export ASAN_OPTIONS=detect_leaks=0 # a format and its messages are never freed
seed=${SEED:-1}

cat >"$work/formats" <<'END'
n 1 9 / n ( a 1 n ) {distinct}
n 2 9 / n-1 ( u 1 n v 1 n / ) {tree}
n 2 9 m n-1 20 / m ( u 1 n v 1 n a 0.0 9.9 / ) {simple connected}
n 1 9 m 0 20 / m ( u 0 n-1 v 0 n-1 / ) {acyclic} {sorted}
t 1 5 / t ( n 1 9 / n ( a -9 9 ) / ) {sum(n)<=12}
n 1 9 m 1 5 / m ( "1" u 1 n a 1 1e9 / | "2" u 1 n v u n / )
s [a-c] 0 9 / n 0 len(s) / n ( a 1 # )
n 1 4 m 1 4 {n*m<=9} / n ( s [.#] m m / ) {distinct}
n 0 3 / n ( a -1e30 1e30 u a 2^100 ) {sorted}
n 1 4 m 1 4 / n ( s [.#SE] m m / ) {once[SE]}
n 1 9 m 0 20 / m ( u 1 n v 1 n / ) {route simple}
m 0 9 / s [a-c] 0 3 / m ( u [a-c] 1 3 v [a-c] 1 3 / ) {simple connected}
n 1 4 m 1 4 / n ( s [.#] m m t [#a] 0 2 / ) {count[#]<=n count[.]>1}
n 1 9 / n ( u 1 n v 1 n s [ab] 1 2 / ) {distinct(u) sorted(v,s) u<v||v==1}
n 1 9 / 0..n ( u 0 n v 0 n / ) {simple} "0" "0"
1..4 ( n 1 9 / 0..3 ( a 1 n ) {distinct} / ) {sum(n)<=12}
n 1 12 / 1e18 ( a 1 1e9 )
END

# Fields are refused with a message, or they give inputs that read back and can be shrunk.
survives() {
    "$try" sample "$1" "$2" 24 >"$work/made" 2>"$work/errors" || {
        matches "exit $?" 'exit 2' && holds "$work/errors" 'try_fields: FIELDS: fields: *'
        return
    }
    cut -c 3- "$work/made" | awk '$0 != "none" && length($0) < 1000' >"$work/texts"
    [ -s "$work/texts" ] || return 0
    "$try" read "$1" "$2" <"$work/texts" >"$work/again" &&
        same_lines "$work/texts" "$work/again" &&
        "$work/mangle" "$seed" 10 <"$work/texts" | "$try" read "$1" "$2" >/dev/null &&
        tail -n 6 "$work/texts" | shrink_at_random "$1" "$2" >/dev/null
}

# An input fails if it is the start, or by the luck of its length.
# shellcheck disable=SC2016 # the inner shell's variables
shrink_at_random() {
    while IFS= read -r start; do
        printf '%s\n' "$start" | "$try" shrink "$1" "$2" sh -c '
            answer=fails
            while read -r line; do
                [ $((${#line} % 5)) -ne 0 ] || answer=fails
                echo $answer
                answer=passes
            done' || return
    done
}

"$work/mangle" "$seed" "${TIMES:-10}" <"$work/formats" >"$work/mangled"
cat "$work/formats" >>"$work/mangled"
cases=0
while IFS= read -r fields; do
    check "max_cases=$cases fields='$fields'" survives "$cases" "$fields"
    cases=$((3 - cases))
done <"$work/mangled"
group "mangled fields and inputs, with seed $seed"
