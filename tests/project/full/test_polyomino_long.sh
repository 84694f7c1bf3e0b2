# polyomino at length: large boards, more random questions, a fuzzed parser, and its pictures.
. tests/lib/check.sh
. tests/domino_grid/polyomino.sh

# The records of 12 x 12 tetrominoes and 8 x 8 octominoes are left to the benchmark.
grep -e '^board 10 10' -e '^board 5 18' tests/domino_grid/polyomino_counts.tsv >"$work/table"
cut -f 1 "$work/table" >"$work/questions"
cut -f 2 "$work/table" >"$work/want"
check "the table" agrees
for board in '20 20' '2 200000' '100 100'; do
    check "$board" expect "board $board dominoes" 0 "$(echo "$board" | build/domino_huge)" '*' \
        build/polyomino
done
for query in '14 1000000000000000000 2147483647' '12 1000000000000000000 1000000000' '19 60 7'; do
    check "$query" expect "board ${query% *} dominoes modulo ${query##* }" 0 \
        "$(echo "$query" | build/domino_huge)" '*' build/polyomino
done
build_polyomino tight -O2 -DMEMORY_MB=22
check "7 x 7 heptominoes fit only if large pockets are found" \
    expect 'board 7 7 heptominoes' 0 158753814 '*' "$work/tight"
group "large boards"

program=build/polyomino
if has_sanitizers; then
    build_polyomino sanitized -O1 -DMEMORY_MB=4 -DPROGRESS_SECONDS=999 \
        -fsanitize=address,undefined -fno-sanitize-recover=all
    program=$work/sanitized
    export ASAN_OPTIONS=detect_leaks=0 # the small memory shows a leak, and an error frees nothing
fi
test_random 2 4000 "$program"

# survives FORMAT: it answers, or else says why not, in one printable line.
survives() {
    ending=0
    # shellcheck disable=SC2059 # the escapes are the point
    printf -- "$1" | "$program" >"$work/got" 2>"$work/said" || ending=$?
    sed '/: warning: /d' "$work/said" >"$work/errors"
    matches "$ending $(wc -l <"$work/errors" | tr -d ' ') $(tr -d ' -~\n' <"$work/errors")" \
        "[01] $ending " && { [ $ending = 0 ] || holds "$work/errors" 'polyomino: line [1-9]*'; }
}

# Each is a sound question, in which a few words are dropped, replaced, cut or run together.
awk 'length($0) < 150' "$work/questions" | sed 1000q | awk '
    function below(n) {
        seed = (seed * 16807 + 1) % 2147483647
        return seed % n
    }
    BEGIN {
        words = split("board piece once times at-most fixed one-sided modulo show 0 1 3 -1 + " \
            "2147483647 99999999999999999999 1000000000000000000 # . #.# ..#. L3 X5 dominoes " \
            "pack distinct symmetric half-turn torus n 2..3 x " \
            "\\n \\r \\000 \\032 \\377\\376 \\376\\377 \\357\\273 \\302 \\342\\200\\213", word, " ")
    }
    {
        for (changes = 1 + below(3); changes > 0; changes--) {
            i = 1 + below(NF)
            kind = below(4)
            other = word[1 + below(words)]
            if (kind == 0)
                $i = other
            else if (kind == 1)
                $i = $i " " other
            else if (kind == 2)
                $i = $i other
            else if ($i !~ /\\/)
                $i = substr($i, 1, below(length($i) + 1))
        }
        print
    }' >"$work/fuzzed"
while read -r text; do
    check "$text" survives "$text"
done <"$work/fuzzed"
group "spoiled questions"

draw() {
    sh scripts/draw.sh "$@" polyomino
}

check "a picture" expect 'board #.. ... piece ## ## piece # once' 0 '2 x 3: 2 pieces
┌───┬───────┐
│███│       │
├───┤       │
│   │       │
└───┴───────┘' '' draw
check "a piece in parts has a letter, and each question a picture" \
    expect 'board 1 4 piece #.# show board 3 3 dominoes board 1 1 monominoes' 0 '1 x 4: 2 pieces
┌───┬───┬───┬───┐
│ A │ B │ A │ B │
└───┴───┴───┴───┘
No tiling
1 x 1: 1 piece
┌───┐
│   │
└───┘' '' draw
check "a list is one sheet" expect 'board 1 3 dominoes pack list board 2 2 O4 list' 0 \
    '1 x 3: 2 tilings
┌───────┬───┐  ┌───┬───────┐
│       │░░░│  │░░░│       │
└───────┴───┘  └───┴───────┘
2 x 2: 1 tiling
┌───────┐*┘' '' draw
check "a sheet wraps" expect 'board 2 5 dominoes list' 0 \
    "2 x 5: 8 tilings$nl┌*┐  ┌*┐  ┌*┐$nl*┘$nl┌*┘$nl┌*┘" '' draw
check "a sheet has an end" expect 'board 2 20 dominoes list board 1 1 monominoes' 0 \
    '2 x 20: the first 1000 tilings; there are more*1 x 1: 1 piece*' '' draw
check "a sheet as SVG" expect 'board 1 15 dominoes pack list' 0 \
    '<svg*>1 x 15: 8 tilings<*translate(10 30)*translate(450 30)*translate(10 78)*</svg>' \
    '' draw --svg
check "a long board is narrowed" expect 'board 1 20 dominoes' 0 "*$nl│   │   │*" '' draw
check "what precedes a fault is drawn" expect 'board 1 1 monominoes\nboard 2 2 L9' 1 \
    '1 x 1: 1 piece*┘' 'polyomino: line 2: unknown word L9*' draw
check "an argument" expect '' 2 '' '*on standard input' sh scripts/draw.sh polyomino 8 8
check "as SVG" expect 'board 3 3 dominoes board .#. piece #.#' 0 \
    '<svg*>No tiling<*>1 x 3: 1 piece<*<rect x="2" *>A<*<circle cx="42" *<rect x="58" *>A<*</svg>' \
    '' draw --svg
echo board 6 10 pentominoes once | draw --svg >"$work/svg"
check "the figure is current" same_lines domino_grid/polyomino/figure.svg "$work/svg"
group "pictures"

awk '/^```/ { inside = $0 == "```console" }
    inside && !/^```/' domino_grid/polyomino/*.md >"$work/page"
sed -n 's/^\$ //p' "$work/page" | sh >"$work/got"
grep -v '^\$ ' "$work/page" >"$work/want"
check "they print what the page says" same_lines "$work/want" "$work/got"
awk '/^```/ { inside = $0 == "```c" }
    inside && !/^```/' domino_grid/polyomino/methods.md >"$work/pasted.c"
check "the solution from a recurrence" judged 0 '*AC  30 of 30 *' three_by_n "$work/pasted.c"
for row in 'left-right 2298165' 'diagonal 59753' 'quarter-turn 4337'; do
    gives "9 9 nonominoes symmetric ${row% *}" "${row#* }"
done
group "the write-up's examples"
