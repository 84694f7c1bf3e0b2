BEGIN {
    bases = "No stairs can be climbed in one way, modulo " modulus "."
    faster = "Keep a table."
}

function size_of(n) {
    return n + 0
}

# The ways to climb by steps of 1 and 2 alone. The name is one that the judge must leave free.
function fact(n) {
    if (n < 2)
        return 1
    if (n < 3)
        return 2
    if (!(n in known))
        known[n] = (fact(n - 1) + fact(n - 2)) % modulus
    return known[n]
}

function own_rules(    r, fits) {
    for (r = 1; r <= rows; r++)
        guess[r] = fact(size[r])
    fits = predicted()
    if (fits)
        finding("steps of 3 are forgotten", seen " See " input[row_of["3"]] ".")

    for (r = 1; r <= rows; r++)
        member[r] = size[r] % 3 == 0
    fits = only("multiples of 3", 0.5)
    if (fits)
        finding("only multiples of 3 fail", seen)

    for (r = 1; r <= rows; r++)
        member[r] = congruent(got[r], residue(times_plus(count[r], 2, 0), modulus))
    fits = claim()
    if (fits)
        finding("all is counted twice", seen " double: " example(first) ", " \
            several(runs, "run") ", " verdict[1] ", " count[by_count[1]] ".")

    for (r = 1; r <= rows; r++)
        member[r] = off_by(r, 1, 10) && source() ~ /1024/
    fits = claim()
    if (fits) {
        finding("it adds " power(2, 10), seen " so.")
        spoils_the_rest(first)
    }
}
