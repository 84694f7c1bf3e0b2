# The judge's rules for this problem alone; scripts/README.md says what they have to work with.

function size_of(board,    side) { split(board, side, " "); return side[1] * side[2] }

# What the textbook's recursion counts with one flaw.
function flawed(flaw, cells, cols, cell, mask,    key, half, ways) {
    if (cell == cells) return flaw == "hangs" || mask == 0
    if ((key = flaw " " cells " " cols " " cell " " mask) in memo) return memo[key]
    half = int(mask / 2)
    ways = flawed(flaw, cells, cols, cell + 1, mask % 2 ? half : flaw == "and" ? 0 : half + power(2, cols - 1))
    if (mask % 4 == 0 && (flaw == "wraps" || cell % cols < cols - 1)) ways += flawed(flaw, cells, cols, cell + 1, half + 1)
    return memo[key] = ways % modulus
}

# On the boards that awk can count quickly. The submission may have turned a board round.
function has_flaw(flaw,    r) {
    for (r = 1; r <= rows; r++)
        if (shorter[r] >= 2 && longer[r] <= 5 && !congruent(got[r], guess[r] = flawed(flaw, size[r], shorter[r], 0, 0)))
            guess[r] = flawed(flaw, size[r], longer[r], 0, 0)
    return predicted()
}

function own_rules(    r, side, turned, one_way) {
    for (r = 1; r <= rows; r++) {
        split(input[r], side, " ")
        shorter[r] = side[1] + 0 < side[2] + 0 ? side[1] + 0 : side[2] + 0; longer[r] = size[r] / shorter[r]
        turned[r] = (side[2] " " side[1]) in row_of ? row_of[side[2] " " side[1]] : r
    }
    if (has_flaw("wraps"))
        finding("a lying domino wraps past the end of a row", seen " Lay one only if the cell is not in the last column.")
    if (has_flaw("hangs"))
        finding("a standing domino hangs below the board", seen " After the last cell, count 1 only if the mask is 0.")
    if (has_flaw("and"))
        finding("& for | where a standing domino marks the cell below", seen " | sets a bit; & clears the whole mask.")

    for (r = 1; r <= rows; r++) member[r] = size[r] % 2
    if (only("boards of odd area", 0.5))
        finding("only boards of odd area fail", seen " They have no tiling, so print 0.")
    for (r = 1; r <= rows; r++) member[r] = shorter[r] == 1
    if (only("boards with a side of 1", 0.2))
        finding("a wrong base case", seen " A strip has one tiling if dominoes fill it; check the first row and the last column.")
    for (r = 1; r <= rows; r++) member[r] = longer[r] == 14
    if (only("boards with a side of 14", 0.2))
        finding("an array too short for the largest side", seen " There are 14 * 14 + 1 positions and 1 << 14 masks.")
    for (r = 1; r <= rows; r++) if ((member[r] = open[r] && got[turned[r]] == want[r]) && !one_way) one_way = r
    if (only("boards that differ when turned", 1))
        finding("N and M swapped somewhere", "Each wrong board is right the other way round: " example(one_way) ", but " \
            input[turned[one_way]] " is right. Check which side each loop, % and mask uses.")
    for (r = 1; r <= rows; r++) member[r] = shorter[r] % 2 || longer[r] % 2
    if (only("boards with an odd side", 0.4))
        finding("only boards with an odd side fail", seen " One odd side still allows tilings; only two rule them out.")
    for (r = 1; r <= rows; r++) member[r] = shorter[r] != longer[r]
    if (only("boards that are not square", 0.5))
        finding("N and M swapped somewhere", seen " Check which side each loop, % and mask uses.")
}
