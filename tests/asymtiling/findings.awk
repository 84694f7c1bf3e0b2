# The judge's rules for this problem alone.
# scripts/judge/explain/rules/README.md says what they work with.

BEGIN {
    bases = "Widths 1 and 2 have no asymmetric tiling. If it starts from the number of all " \
        "tilings, the empty board has one, so t(0) = t(1) = 1."
}

function size_of(width) {
    return width + 0
}

# draw.sh shows up to 36 tilings of each kind.
function own_picture(width, answer) {
    return width + 0 <= 8 ? width : ""
}

# Guesses the textbook's answers from t(0) and t(1). The pair in the middle is counted on widths
# of the given parity. With the parity "none", nothing is taken away at all.
function fits_textbook(t0, t1, parity,    t, n, r, half, symmetric) {
    t[0] = t0
    t[1] = t1
    for (n = 2; n <= 100; n++)
        t[n] = (t[n - 1] + t[n - 2]) % modulus
    for (r = 1; r <= rows; r++) {
        n = size[r]
        half = int(n / 2)
        symmetric = parity == "none" ? 0 : t[half] + (n % 2 == parity) * t[half - 1]
        guess[r] = (t[n] - symmetric + 2 * modulus) % modulus
    }
    return predicted()
}

# Needs: the answers that other starting values would give.
function other_start(t0, t1,    fits) {
    fits = fits_textbook(t0, t1, 0)
    if (fits)
        rule_finding("base-case", "a wrong base case", "The answers are those that come of " \
            "counting all tilings from t(0) = " t0 " and t(1) = " t1 ". " seen " Both are 1.")
}

# Needs: the number of all tilings for an answer.
function all_tilings(    fits) {
    fits = fits_textbook(1, 1, "none")
    if (fits)
        rule_finding("all-tilings", "all tilings are counted", seen " The symmetric ones are to " \
            "be left out.")
}

# Needs: the answers that come of a middle pair on the odd widths.
function parities_exchanged(    fits) {
    fits = fits_textbook(1, 1, 1)
    if (fits)
        finding("odd and even widths change places", seen " It is an even board that can have " \
            "two lying dominoes in the middle.")
}

# Needs: half of the widths of one parity wrong, and none of the others.
function one_parity(parity, name, suspect,    r, fits) {
    for (r = 1; r <= rows; r++)
        member[r] = size[r] % 2 == parity
    fits = only(name " widths", 0.5)
    if (fits)
        rule_finding("base-case", "only " name " widths fail", seen " Look at what only they " \
            "reach: " suspect ", say, or a starting value that only they build on.")
}

# Needs: of the larger widths only 100 wrong, and a size of 100 in the source.
function last_width(    r, last) {
    for (r = 1; r <= rows; r++)
        if (open[r] && size[r] > SMALL && size[r] < 100)
            return
    last = "100" in row_of ? row_of["100"] : 0
    if (!("99" in row_of) || (crashed_on != "100" && !open[last]))
        return
    if (source() !~ /\[ *100 *\]|, *100 *>|\] *\* *100[^0-9]|\(100[,)]|[A-Z] *= *100;/)
        return
    table_explain(last)
    rule_finding("array-size", "an array one too short", "Of the larger widths only 100 fails, " \
        "and the source has a size of 100. If that is indexed by the width, 0..100 need 101 " \
        "entries.")
}

function own_rules(    t0, t1) {
    for (t0 = 0; t0 <= 2; t0++)
        for (t1 = 0; t1 <= 2; t1++)
            if (t0 * t1 != 1 && t0 + t1 > 0)
                other_start(t0, t1)
    all_tilings()
    parities_exchanged()
    one_parity(0, "even", "two lying dominoes across the middle")
    one_parity(1, "odd", "the middle column")
    last_width()
}
