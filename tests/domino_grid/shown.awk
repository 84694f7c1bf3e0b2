# Sums up a tiling that polyomino shows: the board, the pieces, which have to be connected and of
# one size, and how many differ when turned and flipped. If none do, it ends with their drawing.

{
    for (c = 1; c <= NF; c++) {
        owner[NR, c] = $c
        n = ++size[$c]
        row[$c, n] = NR
        col[$c, n] = c
    }
    cols = NF
}

# Takes away the part of the piece that holds this cell, and gives its size.
function lift(piece, r, c,    cells) {
    if (owner[r, c] != piece)
        return 0
    owner[r, c] = 0
    cells = 1 + lift(piece, r - 1, c) + lift(piece, r + 1, c)
    return cells + lift(piece, r, c - 1) + lift(piece, r, c + 1)
}

# The piece's rows, after one of the eight motions.
function drawing(piece, motion,    n, r, c, filled, top, bottom, left, right, text) {
    top = left = 1e9
    bottom = right = -1e9
    for (n = 1; n <= size[piece]; n++) {
        r = (motion < 4 ? row[piece, n] : col[piece, n]) * (motion % 2 ? -1 : 1)
        c = (motion < 4 ? col[piece, n] : row[piece, n]) * (motion % 4 < 2 ? -1 : 1)
        filled[r, c] = 1
        top = r < top ? r : top
        bottom = r > bottom ? r : bottom
        left = c < left ? c : left
        right = c > right ? c : right
    }
    for (r = top; r <= bottom; r++) {
        for (c = left; c <= right; c++)
            text = text ((r, c) in filled ? "#" : ".")
        text = text (r < bottom ? "/" : "")
    }
    return text
}

END {
    for (piece = 1; piece in size; piece++) {
        if (size[piece] != size[1] || lift(piece, row[piece, 1], col[piece, 1]) != size[1])
            exit 1
        least = drawing(piece, 0)
        for (motion = 1; motion < 8; motion++)
            if (drawing(piece, motion) < least)
                least = drawing(piece, motion)
        different += !(least in seen)
        seen[least] = 1
    }
    printf "%d x %d, %d holes: ", NR, cols, size[0]
    printf "%d of size %d, %d different", piece - 1, size[1], different
    print (different == 1 ? ", " least : "")
}
