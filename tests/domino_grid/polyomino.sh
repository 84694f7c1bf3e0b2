# What polyomino's suites share. Takes $root, $tools and $work.
: "${root:?}" "${tools:?}" "${work:?}"
# shellcheck disable=SC2034 # for the suites
longest=1000000000000000000
polyomino=$root/build/polyomino
backtrack=$tools/tests/domino_grid/polyomino_backtrack

# agrees [PROGRAM]: its answers to $work/questions are $work/want. Progress may show on stderr.
agrees() {
    "${1:-$polyomino}" <"$work/questions" >"$work/got" 2>"$work/errors" &&
        same_lines "$work/want" "$work/got"
}

# gives QUESTION ANSWER [PROGRAM]
gives() {
    check "$(printf '%.80s' "$1")" expect "board $1" 0 "$2" '*' "${3:-$polyomino}"
}

# drawn ROWS COLS CONDITION: a drawing with a hole at each r, c for which awk finds it true.
drawn() {
    awk -v rows="$1" -v cols="$2" 'function abs(x) { return x < 0 ? -x : x }
    BEGIN {
        for (r = 0; r < rows; r++) {
            for (c = 0; c < cols; c++)
                printf "%s", (('"$3"') ? "#" : ".")
            printf " "
        }
    }'
}

# boards SIDES SIDES: every pair.
boards() {
    for rows in $1; do
        for cols in $2; do echo "$rows $cols"; done
    done
}

# refuses_question TEXT LINE MESSAGE [PROGRAM]: it starts on line 2, between two good questions.
refuses_question() {
    check "$(printf '%.80s' "$1")" expect "board 3 4 dominoes\n$1\nboard 2 2 dominoes\n" 1 11 \
        "*polyomino: line $2: $3" "${4:-$polyomino}"
}

# build_polyomino NAME FLAGS...: as $work/NAME.
build_polyomino() {
    built=$work/$1
    shift
    # shellcheck disable=SC2086 # CC may be several words
    check "build with $*" ${CC:-cc} "$@" domino_grid/polyomino/*.c -o "$built"
}

# draws_right WORD PROGRAM: what it shows or lists for each question, at its longest.
draws_right() {
    sed "s/ 0[.][.]/ /; s/\$/ $1/" "$work/questions" | "$2" 2>"$work/errors" |
        "$backtrack" "$1" "$work"
}

# test_random SEED QUESTIONS PROGRAM
test_random() {
    "$backtrack" "$1" "$2" "$work" >"$work/questions"
    check "the counts" agrees "$3"
    check "the tilings that are shown" draws_right show "$3"
    check "the tilings that are listed" draws_right list "$3"
    check "most have tilings" test "$(grep -c -e '^0$' -e '^0 0$' "$work/want")" -lt $(($2 / 3))
    group "$2 random questions against enumeration"
}
