# The judge's rules for this problem alone; scripts/README.md says what they have to work with.

BEGIN { bases = "The empty board has one tiling, so t(0) = t(1) = 1, and widths 1 and 2 have no asymmetric one." }

function size_of(width) { return width + 0 }

# The textbook's answers from t(0) and t(1), with the middle pair counted on widths of that parity.
function textbook(t0, t1, parity,    t, n, r) {
    t[0] = t0; t[1] = t1
    for (n = 2; n <= 100; n++) t[n] = (t[n - 1] + t[n - 2]) % modulus
    for (r = 1; r <= rows; r++) {
        n = size[r]
        guess[r] = (t[n] - (parity == "none" ? 0 : t[int(n / 2)] + (n % 2 == parity) * t[int(n / 2) - 1]) + 2 * modulus) % modulus
    }
    return predicted()
}

function own_rules(    t0, t1, r, wrong) {
    for (t0 = 0; t0 <= 2; t0++)
        for (t1 = 0; t1 <= 2; t1++)
            if (t0 * t1 != 1 && t0 + t1 && textbook(t0, t1, 0))
                finding("a wrong base case", "The tilings start from t(0) = " t0 " and t(1) = " t1 ". " seen " Both are 1.")
    if (textbook(1, 1, "none"))
        finding("all tilings are counted", seen " Take away the symmetric ones.")
    if (textbook(1, 1, 1))
        finding("odd and even widths change places", seen " It is an even board that can have two lying dominoes in the middle.")

    for (r = 1; r <= rows; r++) member[r] = size[r] % 2 == 0
    if (only("even widths", 0.5))
        finding("only even widths fail", seen " Their symmetric tilings number t(n/2) + t(n/2 - 1): two lying dominoes can cross the middle.")
    for (r = 1; r <= rows; r++) member[r] = size[r] % 2 == 1
    if (only("odd widths", 0.5))
        finding("only odd widths fail", seen " Their symmetric tilings number t((n - 1)/2), with a standing domino in the middle.")

    for (r = 1; r <= rows; r++) wrong += open[r] && size[r] > SMALL && size[r] < 100
    r = "100" in row_of ? row_of["100"] : 0
    if (!wrong && "99" in row_of && (crashed_on == "100" || open[r]) && source() ~ /\[ *100 *\]|, *100 *>|\] *\* *100[^0-9]|\(100[,)]|[A-Z] *= *100;/) {
        finding("an array one too short", "Of the larger widths only 100 fails, and the source has a size of 100. Widths 0..100 need 101 entries.")
        open[r] = 0
    }
}
