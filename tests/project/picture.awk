# Reads a picture back, and fails unless every board in it is a tiling, and no two are alike.
# Takes rows, cols, the size of a tile, and SVG or text: "+" for walls, "#" for the hole, cells
# pitch characters apart. For each caption it prints the number of boards, how many of them are
# symmetric, and for trominoes the hole and the tiles of each kind.

function fail(why) {
    print why
    failed = 1
    exit 1
}

# right[r, c] and down[r, c] say that a cell is joined to that neighbour.
function links(r, c) {
    return right[r, c] + right[r, c - 1] + down[r, c] + down[r - 1, c]
}

function check_cell(r, c,    arms, ends, kind) {
    if (right[r, cols - 1] || down[rows - 1, c])
        fail("a tile leaves the board")
    arms = links(r, c)
    ends = right[r, c] * links(r, c + 1) + right[r, c - 1] * links(r, c - 1)
    ends += down[r, c] * links(r + 1, c) + down[r - 1, c] * links(r - 1, c)
    if (mark[r, c] == "#" && arms == 0)
        holes = holes " (" r "," c ")"
    else if (arms < 1 || arms > size - 1 || ends != size - 1)
        fail("cell " r "," c " is not in a tile of " size)
    if (arms == 2) {
        kind = substr("ABCD", 1 + 2 * down[r - 1, c] + right[r, c - 1], 1)
        if (right[r, c] + right[r, c - 1] != 1 || mark[r, c] != kind)
            fail("a wrong shape or letter")
        kinds[kind]++
    }
}

function check_board(    r, c, shape, mirror) {
    for (r = 0; r < rows; r++) {
        for (c = 0; c < cols; c++) {
            check_cell(r, c)
            shape = shape (right[r, c] + 0)
            mirror = mirror (right[r, cols - 2 - c] + 0)
        }
    }
    if (shape in seen)
        fail("a tiling is shown twice")
    seen[shape] = 1
    boards++
    symmetric += shape == mirror
    split("", right)
    split("", down)
    split("", mark)
}

# The first caption has no gallery before it.
function end_gallery() {
    captions++
    if (captions == 1)
        return
    printf "%d boards, %d symmetric", boards, symmetric
    if (size == 3)
        printf ",%s %d %d %d %d", holes, kinds["A"], kinds["B"], kinds["C"], kinds["D"]
    print ""
    boards = symmetric = 0
}

function attribute(name,    text) {
    text = $0
    sub(".* " name "=\"", "", text)
    return int(text / 28)
}

/^<text.*: |^[0-9H]/ { end_gallery() }
/^<rect/ {
    if (attribute("width") + attribute("height") != 1) fail("a bar is not two cells")
    if (attribute("width")) right[attribute("y"), attribute("x")]++
    else down[attribute("y"), attribute("x")]++
}
/^<text.*>[A-D]</ { mark[attribute("y"), attribute("x")] = substr($0, index($0, ">") + 1, 1) }
/^<circle/ { mark[attribute("cy"), attribute("cx")] = "#" }
/^<\/g>/ { check_board() }

/^\+/ { band[height++] = $0 }
height == 2 * rows + 1 {
    for (left = 1; left < length($0); left += pitch * cols + 3) {
        for (r = 0; r < rows; r++)
            for (c = 0; c < cols; c++) {
                at = left + pitch * c + pitch / 2
                mark[r, c] = substr(band[2 * r + 1], at, 1)
                right[r, c] = substr(band[2 * r + 1], at + pitch / 2, 1) == " "
                down[r, c] = substr(band[2 * r + 2], at, 1) == " "
            }
        check_board()
    }
    height = 0
}

END { if (!failed) end_gallery() }
