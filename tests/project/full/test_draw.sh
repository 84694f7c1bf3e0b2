# scripts/draw.sh: the pictures are read back and compared with the solvers.
. tests/lib/check.sh

draw() {
    sh scripts/draw.sh "$@"
}

in_ascii() {
    sed 's/█/#/g; s/─/+/g; s/│/+/g; s/┼/+/g
        s/┌/+/g; s/┐/+/g; s/└/+/g; s/┘/+/g
        s/├/+/g; s/┤/+/g; s/┬/+/g; s/┴/+/g'
}

# shows ROWS COLS TILE_SIZE SUMMARY ARGUMENTS...
shows() {
    rows=$1 cols=$2 size=$3 summary=$4
    shift 4
    draw "$@" | in_ascii >"$work/text"
    draw --svg "$@" >"$work/svg"
    pitch=$((4 * cols < COLUMNS ? 4 : 2))
    for picture in text svg; do
        check "$* as $picture" matches "$(awk -v rows="$rows" -v cols="$cols" -v size="$size" \
            -v pitch=$pitch -f tests/project/picture.awk "$work/$picture")" "$summary"
    done
    check "$* fits the width" expect '' 1 '' '' grep '.\{81\}' "$work/text"
}

for hole in '1 0 1' '2 2 0' '3 7 6' '4 5 10' '5 31 13'; do
    # shellcheck disable=SC2086 # three numbers
    set -- $hole
    counts=$(echo "1 $hole" | build/tromino_forward | sed '1d; s/^[0-9]* //')
    shows $((1 << $1)) $((1 << $1)) 3 "1 boards, * ($2,$3) $counts" tromino "$@"
    check "the caption of $hole" grep -qF "($(echo "$counts" | sed 's/ /, /g'))" "$work/text"
done
for n in 1 2 3 4 5 6 7 8; do
    all=$(echo 2 $n | build/domino_grid) asymmetric=$(echo 1 $n | build/asymtiling)
    symmetric=$((all - asymmetric))
    shows 2 $n 2 "$asymmetric boards, 0 symmetric$nl$symmetric boards, $symmetric symmetric" \
        asymtiling $n
done
shows 2 32 2 "36 boards, 0 symmetric${nl}36 boards, 36 symmetric" asymtiling 32
for board in '1 2' '3 4' '4 3' '4 4' '8 2' '5 5'; do
    # shellcheck disable=SC2086 # two numbers
    shows $board 2 "$(echo "$board" | build/domino_grid) boards, *" domino_grid $board
done
shows 14 13 2 '36 boards, *' domino_grid 14 13
group "pictures are tilings, as many as the solvers say"

# follows_the_moves N M i: each mask comes from the one before by textbook.c's moves, from 0 to 0,
# and the text has the same steps as the SVG.
follows_the_moves() {
    draw --svg profile "$@" | grep -e '"bold"' -e '"end"' | sed 's/<[^>]*>//g' >"$work/steps"
    draw profile "$@" | awk '
        /^[01 ]+$/ { split($0, masks) }
        /^[a-z]/ {
            for (i = 1; i <= NF; i++)
                print masks[i] "\n" $i
        }' | same_lines "$work/steps" - || return
    paste - - <"$work/steps" | awk -v cells=$(($1 * $2)) -v cols="$2" \
        -v top_bit=$((1 << ($2 - 1))) '
        {
            given = 0
            for (i = 1; i <= cols; i++)
                given = 2 * given + substr($1, i, 1)
            if (given != mask + 0 || ($2 == "step") != given % 2)
                print "cell " NR ": " $0
            mask = int(given / 2) + ($2 == "stand") * top_bit + ($2 == "lay")
        }
        END { exit mask != 0 || NR != cells }'
}

for tiling in '1 2 1' '2 2 1' '3 4 8' '4 3 11' '6 6 36'; do
    # shellcheck disable=SC2086 # three numbers
    check "the profile over $tiling" follows_the_moves $tiling
done
check "its bits, and what is still free" \
    matches "$(draw profile 2 2 2)" '*│░0░ ░1░│  │   │░0░│*│░░░ ░░░│  │ 1 │░░░│*'
check "no tiling to follow" matches "$(draw profile 3 3 1)" '*0 tilings*odd number of cells'
check "no such tiling" expect '' 2 '' '*i must be*1..11' sh scripts/draw.sh profile 3 4 12
check "too many steps" expect '' 2 '' '*M must be*2..6' sh scripts/draw.sh profile 2 7 1
group "the profile moves as textbook.c moves it"

check "too many" matches "$(draw domino_grid 8 8)" '8 x 8: the first 36 tilings; there are more*'
check "just enough" matches "$(draw domino_grid 4 4)" "4 x 4: 36 tilings$nl*"
check "none" matches "$(draw domino_grid 31 31)" '*0 tilings*odd number of cells'
ln -s "$root/scripts/draw.sh" "$work/link"
check "through a link" expect '' 0 '2 x 2: 2 tilings*' '' sh "$work/link" domino_grid 2 2
check "too large" expect '' 2 '' '*N must be*1..32' sh scripts/draw.sh domino_grid 33 2
check "K too large" expect '' 2 '' '*K must be*1..5' sh scripts/draw.sh --svg tromino 6 0 0
check "a hole off the board" expect '' 2 '' '*y must be*0..7' sh scripts/draw.sh tromino 3 0 8
check "not a number" expect '' 2 '' '*n must be a whole number*' \
    sh scripts/draw.sh asymtiling 2.5
check "too few numbers" expect '' 2 '' '*expected tromino K x y*' sh scripts/draw.sh tromino 3
"${MAKE:-make}" -n figures | sed -n 's/^sh scripts.draw.sh //p' | tr -d '>' >"$work/figures"
while read -r figure; do
    # shellcheck disable=SC2086 # the arguments, then the file
    draw ${figure% *} >"$work/svg"
    check "${figure##* } is current" same_lines "${figure##* }" "$work/svg"
done <"$work/figures"
group "limits and committed figures"
