# The judge's rules for this problem alone.
# scripts/judge/explain/rules/README.md says what they work with.

BEGIN {
    NONE = "-1 -1"
    faster = "Trying every hole cannot work, nor can laying every tile: K = 30 has 2^60 cells. " \
        "The counts tell the hole's quadrant at each level."

    # These orders of the letters come to the same as a board seen in a mirror.
    mirror["CDAB"] = "the rows are counted from the bottom"
    mirror["BADC"] = "the columns are counted from the right"
    mirror["DCBA"] = "rows and columns are counted from the far corner"
}

# The board has 2^size cells.
function size_of(text) {
    return 2 * text
}

function own_picture(text, answer) {
    return text + 0 <= 5 && answer != NONE ? (text + 0) " " answer : ""
}

function is_on_board(x, y, side) {
    return x >= 0 && y >= 0 && x < side && y < side
}

# By the closed form, with the counts taken in the given order of letters: a hole, or which of
# the conditions "total", "diagonal" and "range" it breaks first.
function closed_form(text, order,    v, a, b, c, d, side, x, y) {
    split(text, v, " ")
    a = v[1 + index(order, "A")]
    b = v[1 + index(order, "B")]
    c = v[1 + index(order, "C")]
    d = v[1 + index(order, "D")]
    side = power(2, v[1])
    x = (side - 1 + a + b - c - d) / 2
    y = (side - 1 + a + c - b - d) / 2
    if (3 * (a + b + c + d) + 1 != side * side)
        return "total"
    if (a + d - b - c != ((x + y) % 2 ? -1 : 1))
        return "diagonal"
    return is_on_board(x, y, side) ? x " " y : "range"
}

function answer_as(text, order, origin,    xy, numbers) {
    numbers = split(closed_form(text, order), xy, " ")
    return numbers == 2 ? (xy[1] + origin) " " (xy[2] + origin) : NONE
}

# Whether every hole to K = 6 is read with the letters in that order, and counted from `origin`.
# Any other case that does not fit stays open, as a second fault.
function reads_as(order, origin,    r, answer, misfit, fits) {
    for (r = 1; r <= rows; r++)
        if (!large[r] && want[r] != NONE && size[r] <= 12)
            if (got[r] != answer_as(input[r], order, origin))
                return 0
    for (r = 1; r <= rows; r++) {
        if (large[r] || (want[r] == NONE && got[r] == NONE))
            continue
        answer = answer_as(input[r], order, origin)
        if (got[r] == answer)
            guess[r] = answer
        else
            misfit[r] = answer
    }
    fits = predicted()
    if (!fits)
        return 0
    for (r in misfit) {
        want[r] = misfit[r]
        open[r] = 1
    }
    return 1
}

# Needs: the holes of the transposed board.
function swapped(    fits) {
    fits = reads_as("ACBD", 0)
    if (fits)
        rule_finding("swapped", "x and y swapped", seen " x is the row, and y the column. " \
            "Exchanging the tiles B and C has the same effect.")
    return fits
}

# Needs: every hole one too far down and right.
function counted_from_1(    fits) {
    fits = reads_as("ABCD", 1)
    if (fits)
        finding("rows and columns counted from 1", seen " Both count from 0.")
    return fits
}

# Needs: the answers that some other order of the letters gives. It tries all that start so.
function letters_mixed_up(order,    i, letter, fits) {
    if (length(order) == 4) {
        fits = order != "ABCD" && reads_as(order, 0)
        if (fits)
            rule_finding("swapped", "the tile letters are mixed up" \
                (order in mirror ? ", or " mirror[order] : ""), "It answers as if the counts " \
                "came as " order ". " seen " Row 0 is the top and column 0 the left; A leaves " \
                "out the bottom right, and D the top left.")
        return fits
    }
    for (i = 1; i <= 4 && !fits; i++) {
        letter = substr("ABCD", i, 1)
        if (!index(order, letter))
            fits = letters_mixed_up(order letter)
    }
    return fits
}

# Needs: every hole found up to some K from 12 to 28, and half of those above it missed.
function large_k(start,    r, holes, wrong) {
    for (r = 1; r <= rows; r++) {
        if (want[r] != NONE && size[r] >= size[start]) {
            holes++
            wrong += open[r]
        }
    }
    if (size[start] < 26 || size[start] == 60 || 2 * wrong < holes)
        return
    for (r = 1; r <= rows; r++)
        if (large[r])
            table_explain(r)
    rule_finding("overflow", "overflow for large K", "Every hole is found up to K = " \
        (size[start] / 2 - 1) ", and " wrong " of the " holes " above are not; from there a " \
        "board has 2^" size[start] " cells. If any count or size is an int or a double, make it " \
        "a 64-bit integer, as in 1LL << K.")
}

# What is printed in place of -1 -1: "short", a hole "off" or "on" the board, or "".
function kind_of_miss(r,    xy) {
    if (got[r] == "-1")
        return "short"
    if (got[r] !~ /^-?[0-9]+ -?[0-9]+$/)
        return ""
    split(got[r], xy, " ")
    return is_on_board(xy[1], xy[2], power(2, size[r] / 2)) ? "on" : "off"
}

# Explains the wrong answers of that kind, and gives how many there are. Sets `first`.
function take_misses(kind,    r, misses) {
    for (r = rows; r > 0; r--) {
        if (open[r] && kind_of_miss(r) == kind) {
            misses++
            first = r
            table_explain(r)
        }
    }
    return misses + 0
}

# Needs: a lone -1.
function one_number(    misses) {
    misses = take_misses("short")
    if (misses)
        finding("-1 in place of -1 -1", example(first) ". Print both numbers.")
}

# Needs: a hole off the board, where there is none.
function out_of_range(    misses) {
    misses = take_misses("off")
    if (misses)
        finding("a hole out of range", "It is off the board in " several(misses, "answer") ": " \
            example(first) ". Check that 0 <= x, y < 2^K.")
}

# Needs: a hole on the board, where there is none.
function false_hole(    r, diagonals, others, misses, hint) {
    for (r = 1; r <= rows; r++) {
        if (!open[r] || large[r] || kind_of_miss(r) != "on")
            continue
        if (closed_form(input[r], "ABCD") == "diagonal")
            diagonals++
        else
            others++
    }
    if (diagonals && !others)
        hint = "In each the total is right, but (vA + vD) - (vB + vC) is not. "
    misses = take_misses("on")
    if (misses)
        finding("a hole where the answer is -1 -1", "No hole has the counts in " \
            several(misses, "case") ": " example(first) ". " hint \
            "Accept a hole only if it gives all four counts exactly.")
}

function first_missed_hole(    r) {
    for (r = 1; r <= rows; r++)
        if (open[r] && want[r] != NONE)
            return r
    return 0
}

# A count that does not fit an int can spoil the reading of the rest of its file.
function mark_large_cases(    r) {
    for (r = 1; r <= rows; r++) {
        large[r] = size[r] >= 26 || (place[r] > 1 && large[r - 1])
        if (input[r] ~ /[0-9][0-9][0-9][0-9][0-9][0-9][0-9][0-9][0-9][0-9]/)
            large[r] = 1
    }
}

function own_rules(    missed, is_explained) {
    mark_large_cases()
    missed = first_missed_hole()
    if (missed && size[missed] <= 12) {
        is_explained = swapped() || counted_from_1()
        if (!is_explained)
            letters_mixed_up("")
    } else if (missed) {
        large_k(missed)
    }

    # The rest is about programs that find every hole there is.
    if (first_missed_hole())
        return
    one_number()
    out_of_range()
    false_hole()
}

# Needs: a TLE on an input too small for its reading to matter, with no steady growth to show.
function own_time_rules(    is_exponential) {
    is_exponential = rule_exponential_time()
    if (!is_exponential)
        finding("too slow on a small input", "It runs out of time at K = " (run_input[runs] + 0) \
            ". " faster " If it does neither, look for a loop that never ends.")
    return 1
}
