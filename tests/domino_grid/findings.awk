# The judge's rules for this problem alone.
# scripts/judge/explain/rules/README.md says what they work with.

function side_of(board, which,    side) {
    split(board, side, " ")
    return side[which] + 0
}

function size_of(board) {
    return side_of(board, 1) * side_of(board, 2)
}

function shorter_side(r,    n, m) {
    n = side_of(input[r], 1)
    m = side_of(input[r], 2)
    return n < m ? n : m
}

function longer_side(r) {
    return size[r] / shorter_side(r)
}

# draw.sh shows up to 36 tilings. On these boards the answer is the count itself.
function own_picture(board, answer) {
    return size_of(board) <= 28 && answer + 0 > 0 && answer + 0 <= 36 ? board : ""
}

# What the textbook's recursion counts with one flaw.
function flawed(flaw, cells, cols, cell, mask,    key, shifted, standing, ways) {
    if (cell == cells)
        return flaw == "hangs" || mask == 0
    key = flaw " " cells " " cols " " cell " " mask
    if (key in memo)
        return memo[key]
    shifted = int(mask / 2)
    standing = flaw == "operator" ? 0 : shifted + power(2, cols - 1)
    ways = flawed(flaw, cells, cols, cell + 1, mask % 2 ? shifted : standing)
    if (mask % 4 == 0 && (flaw == "wraps" || cell % cols < cols - 1))
        ways += flawed(flaw, cells, cols, cell + 1, shifted + 1)
    if (mask % 4 == 2 && flaw == "covers" && cell % cols < cols - 1)
        ways += flawed(flaw, cells, cols, cell + 1, shifted)
    memo[key] = ways % modulus
    return memo[key]
}

# Needs: the answers of that flaw, on the boards that awk can count quickly. The submission may
# have turned a board round.
function with_flaw(flaw, headline, advice,    r, fits) {
    for (r = 1; r <= rows; r++) {
        if (shorter_side(r) < 2 || longer_side(r) > 5)
            continue
        guess[r] = flawed(flaw, size[r], shorter_side(r), 0, 0)
        if (!congruent(got[r], guess[r]))
            guess[r] = flawed(flaw, size[r], longer_side(r), 0, 0)
    }
    fits = predicted()
    if (fits)
        rule_finding(flaw, headline, seen " " advice)
}

# Needs: boards that differ in one side only, and in their answers, always given the same output.
function side_ignored(kept, ignored,    r, side, first_with, witnesses, witness) {
    for (r = 1; r <= rows; r++) {
        side = side_of(input[r], kept)
        if (!(side in first_with))
            first_with[side] = r
        if (got[r] != got[first_with[side]])
            return
        if (want[r] != want[first_with[side]]) {
            witnesses++
            witness = witness ? witness : r
        }
    }
    if (witnesses < 10)
        return
    for (r = 1; r <= rows; r++)
        table_explain(r)
    r = first_with[side_of(input[witness], kept)]
    rule_finding("swapped", "the answer does not depend on " ignored, "Both " input[r] " and " \
        input[witness] " gave " got[r] ", and so on for every such pair. Check that " ignored \
        " is read, and used.")
}

# Needs: that share of the members wrong, and no other board.
function only_boards(tag, kind, share, advice,    fits) {
    fits = only("boards " kind, share)
    if (fits)
        rule_finding(tag, "only boards " kind " fail", seen " " advice)
}

function odd_area(    r) {
    for (r = 1; r <= rows; r++)
        member[r] = size[r] % 2
    only_boards("base-case", "of odd area", 0.5, "They have no tiling, so print 0.")
}

function side_of_1(    r) {
    for (r = 1; r <= rows; r++)
        member[r] = shorter_side(r) == 1
    only_boards("base-case", "with a side of 1", 0.2, "A strip has one tiling if dominoes fill " \
        "it. Look for a wrong base case, or for code that counts on a second row or column.")
}

function side_of_14(    r) {
    for (r = 1; r <= rows; r++)
        member[r] = longer_side(r) == 14
    only_boards("array-size", "with a side of 14", 0.2, "Look for an array too short for the " \
        "largest side: there are 14 * 14 + 1 positions, and if it uses masks, 1 << 14 of those.")
}

function odd_side(    r) {
    for (r = 1; r <= rows; r++)
        member[r] = shorter_side(r) % 2 || longer_side(r) % 2
    only_boards("base-case", "with an odd side", 0.4, "One odd side still allows tilings; only " \
        "two rule them out.")
}

function not_square(    r) {
    for (r = 1; r <= rows; r++)
        member[r] = shorter_side(r) != longer_side(r)
    only_boards("swapped", "that are not square", 0.5, "That comes of N and M swapped somewhere, " \
        "or of one of them used for both.")
}

function turned(board) {
    return side_of(board, 2) " " side_of(board, 1)
}

# Needs: every wrong board to be right when it is turned.
function one_way_round(    r, board, witness, fits) {
    for (r = rows; r > 0; r--) {
        board = turned(input[r])
        member[r] = open[r] && board in row_of && got[row_of[board]] == want[r]
        if (member[r])
            witness = r
    }
    fits = only("boards that differ when turned", 1)
    if (fits)
        rule_finding("swapped", "N and M swapped somewhere, or one taken for the larger", "Each " \
            "wrong board is right the other way round: " example(witness) ", but " \
            turned(input[witness]) " is right. Check which side each loop and each size uses.")
}

function own_rules() {
    side_ignored(1, "M")
    side_ignored(2, "N")
    with_flaw("wraps", "a lying domino wraps past the end of a row",
        "One may be laid only from a cell that is not in the last column.")
    with_flaw("hangs", "a standing domino hangs below the board",
        "A tiling counts only if nothing sticks out past the last row.")
    with_flaw("covers", "a lying domino may cover a cell that is filled",
        "One may be laid only if the cell to the right is free as well.")
    if (source() ~ /[^&]& *\(? *1 *<</)
        with_flaw("operator", "& for | where a standing domino marks the cell below",
            "If it keeps a mask: | sets a bit, and & clears the others.")
    odd_area()
    side_of_1()
    side_of_14()
    one_way_round()
    odd_side()
    not_square()
}

# Needs: a TLE on a board with no tiling, after ten with tilings that took under a fifth as long.
function own_time_rules(    i, start, quick) {
    if (table_answer[runs] != "0")
        return 0
    start = table_least_time()
    for (i = 1; i < runs; i++) {
        if (table_answer[i] == "0")
            continue
        if (5 * (micros[i] - start) > micros[runs] - start)
            return 0
        quick++
    }
    if (quick < 10)
        return 0
    rule_finding("exponential", "the slow boards are those whose answer is 0", "It ran out of " \
        "time on " run_input[runs] ", while the " quick " smaller boards with a tiling were " \
        "quick. If a memo takes 0 for \"not counted yet\", it counts every dead end again: mark " \
        "those with -1.")
    return 1
}
