# polyomino at length: large boards, more random questions, a fuzzed parser, and its pictures.
. tests/lib/check.sh
backtrack=$tools/tests/domino_grid/polyomino_backtrack

# The records of 12 x 12 tetrominoes and 8 x 8 octominoes are left to the benchmark.
row=$(grep '^board 10 10' tests/domino_grid/polyomino_counts.tsv)
check "10 x 10 tetrominoes" expect "$(echo "$row" | cut -f 1)" 0 "$(echo "$row" | cut -f 2)" '*' \
    build/polyomino
for board in '20 20' '2 20000'; do
    check "$board" expect "board $board dominoes" 0 "$(echo "$board" | build/domino_huge)" '*' \
        build/polyomino
done
for query in '14 1000000000000000000 2147483647' '3 1000000 1000000000' '19 60 7'; do
    check "$query" expect "board ${query% *} dominoes modulo ${query##* }" 0 \
        "$(echo "$query" | build/domino_huge)" '*' build/polyomino
done
check "build with 22 MB" ${CC:-cc} -O2 -DMEMORY_MB=22 domino_grid/polyomino/*.c -o "$work/tight"
check "7 x 7 heptominoes fit only if large pockets are found" \
    expect 'board 7 7 heptominoes' 0 158753814 '*' "$work/tight"
group "large boards"

program=build/polyomino
if has_sanitizers; then
    build_sanitized domino_grid/polyomino/*.c -O1 -DMEMORY_MB=4 -DPROGRESS_SECONDS=999
    program=$work/sanitized
fi

shows_tilings() {
    sed 's/$/ show/' "$work/questions" | "$program" | "$backtrack" check 2 4000
}

"$backtrack" ask 2 4000 >"$work/questions"
"$backtrack" count 2 4000 >"$work/want"
"$program" <"$work/questions" >"$work/got"
check "the counts" same_lines "$work/want" "$work/got"
check "the tilings that are shown" shows_tilings
group "4,000 random questions against backtracking"

# survives FORMAT: it answers, or else says why not, in one printable line.
survives() {
    ending=0
    # shellcheck disable=SC2059 # the escapes are the point
    printf -- "$1" | "$program" >"$work/got" 2>"$work/errors" || ending=$?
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
    inside && !/^```/' domino_grid/polyomino/README.md >"$work/page"
sed -n 's/^\$ //p' "$work/page" | sh >"$work/got"
grep -v '^\$ ' "$work/page" >"$work/want"
check "they print what the page says" same_lines "$work/want" "$work/got"
group "the write-up's examples"
