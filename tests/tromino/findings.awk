# The judge's rules for this problem alone; scripts/README.md says what they have to work with.

BEGIN { NONE = "-1 -1"; faster = "Do not try every hole or lay every tile: the counts tell the hole's quadrant at each level." }

# The board has 2^size cells.
function size_of(text) { return 2 * text }

# The answer by the closed form, with the counts taken in the given order of letters.
function hole(text, order,    v, a, b, c, d, side, x, y) {
    split(text, v, " ")
    a = v[1 + index(order, "A")]; b = v[1 + index(order, "B")]; c = v[1 + index(order, "C")]; d = v[1 + index(order, "D")]
    side = power(2, v[1]); x = (side - 1 + a + b - c - d) / 2; y = (side - 1 + a + c - b - d) / 2
    broken = 3 * (a + b + c + d) + 1 != side * side ? "total" : a + d - b - c != ((x + y) % 2 ? -1 : 1) ? "diagonal" : ""
    return broken || x < 0 || y < 0 || x >= side || y >= side ? NONE : x " " y
}

# Whether every hole to K = 6 is read with the letters in that order, and counted from `origin`.
function reads_as(order, origin,    r, xy, pass) {
    for (pass = 1; pass <= 2; pass++) { # the first is quick to refuse
        for (r = 1; r <= rows; r++) {
            if (large[r] || (want[r] == NONE ? pass == 1 || got[r] == NONE : pass == 1 && size[r] > 12)) continue
            split(guess[r] = hole(input[r], order), xy, " ")
            if (guess[r] != NONE) guess[r] = xy[1] + origin " " xy[2] + origin
            if (pass == 1 && got[r] != guess[r]) return 0
            if (pass == 2 && got[r] != guess[r]) { want[r] = guess[r]; delete guess[r]; second[r] = 1 }
        }
    }
    if (!predicted()) return 0
    for (r in second) open[r] = 1
    return 1
}

function own_rules(    r, first, holes, wrong, n, order, xy, side, kinds) {
    # A count that does not fit can spoil the reading of the rest of its file.
    for (r = 1; r <= rows; r++) {
        large[r] = size[r] >= 26 || input[r] ~ /[0-9][0-9][0-9][0-9][0-9][0-9][0-9][0-9][0-9][0-9]/ || (place[r] > 1 && large[r - 1])
        if (open[r] && want[r] != NONE && !first) first = r
    }
    if (first && size[first] <= 12) {
        if (reads_as("ACBD", 0)) finding("x and y swapped", seen " x is the row, and y the column.")
        else if (reads_as("ABCD", 1)) finding("rows and columns counted from 1", seen " Both count from 0.")
        else for (n = 0; n < 256; n++) {
            for (order = ""; length(order) < 4;) order = order substr("ABCD", int(n / power(4, length(order))) % 4 + 1, 1)
            if (order ~ /A/ && order ~ /B/ && order ~ /C/ && order ~ /D/ && order != "ABCD" && reads_as(order, 0)) {
                finding("the tile letters are mixed up", "The counts are taken as " order ". " seen " A leaves out the bottom right, D the top left.")
                break
            }
        }
    } else if (first && size[first] >= 26) {
        for (r = 1; r <= rows; r++) if (want[r] != NONE && size[r] >= size[first] && ++holes) wrong += open[r]
        if (size[first] == 60 || 2 * wrong < holes) return
        finding("overflow for large K", "Every hole is found up to K = " size[first] / 2 - 1 ", and " wrong " of the " holes " above are not; from there a board has 2^" \
            size[first] " cells. Keep the counts in 64-bit integers, not int or double, and write 1LL << K.")
        for (r = 1; r <= rows; r++) open[r] = open[r] && !large[r]
    }

    # The rest is about programs that find every hole there is.
    for (r = 1; r <= rows; r++) if (open[r] && want[r] != NONE) return
    for (r = rows; r > 0; r--) {
        if (!open[r] || got[r] !~ /^-?[0-9]+ -?[0-9]+$|^-1$/) continue
        split(got[r], xy, " "); side = power(2, size[r] / 2)
        n = got[r] == "-1" ? "short" : xy[1] < 0 || xy[2] < 0 || xy[1] >= side || xy[2] >= side ? "off" : "on"
        kinds[n]++; kinds[n, "first"] = r; open[r] = 0
        if (n == "on" && !large[r] && hole(input[r], "ABCD")) kinds[broken]++
    }
    if (kinds["short"])
        finding("-1 in place of -1 -1", example(kinds["short", "first"]) ". Print both numbers.")
    if (kinds["off"])
        finding("a hole out of range", "It is off the board in " several(kinds["off"], "answer") ": " example(kinds["off", "first"]) ". Check that 0 <= x, y < 2^K.")
    if (kinds["on"])
        finding("a hole where the answer is -1 -1", "No hole has the counts in " several(kinds["on"], "case") ": " example(kinds["on", "first"]) ". " \
            (kinds["diagonal"] && !kinds["total"] && !kinds[""] ? "(vA + vD) - (vB + vC) is not checked. " : "") \
            "Accept a hole only if it gives all four counts exactly.")
}
