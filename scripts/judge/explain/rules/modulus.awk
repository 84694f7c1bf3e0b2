# The rules for a count that is taken modulo the wrong number.

function table_gcd(a, b) {
    return b ? table_gcd(b, a % b) : a
}

function table_magnitude(number) {
    return number + 0 < 0 ? -number : number + 0
}

# The place in by_count of the first wrong answer, past the base cases, that is not just the count.
function table_first_reduced(    i, r) {
    for (i = 1; i <= table_counts; i++) {
        r = by_count[i]
        if (size[r] > SMALL && open[r] && got[r] != count[r])
            return i
    }
    return 0
}

# The modulus that the program seems to use: the greatest common divisor of the differences between
# its answers and the true counts. It is 0 unless five different counts fit it.
function table_fitted_modulus(    i, start, r, m, difference, common, fits, last) {
    i = table_first_reduced()
    start = by_count[i]
    if (!i || count[start] + 0 > power(2, 49))
        return 0
    for (m = count[start] - got[start]; i <= table_counts && m >= 2; i++) {
        r = by_count[i]
        if (size[r] <= SMALL)
            continue
        difference = (residue(count[r], m) - residue(got[r], m) + m) % m
        common = table_gcd(m, difference)
        if (got[r] !~ /^-?[0-9]+$/ || table_magnitude(got[r]) >= 2 * common ||
            got[start] + 0 >= 2 * common)
            break
        m = common
        fits += count[r] != last
        last = count[r]
    }
    return fits >= 5 ? m : 0
}

# Needs: answers that are the true counts modulo one number, other than the end of an integer type.
# Those become the answers wanted, to let a second fault show.
function rule_other_modulus(    m, r, text) {
    m = table_fitted_modulus()
    if (m < 10 || m % modulus == 0 || m % power(2, 31) == 0)
        return
    r = 1
    while (!open[r] || residue(got[r], m) != residue(count[r], m))
        r++
    text = "The answers are the true counts modulo that: " example(r) ", and the count is " count[r]
    for (r = 1; r <= rows; r++) {
        want[r] = residue(count[r], m) ""
        if (got[r] == want[r])
            table_explain(r)
        open[r] = got[r] != want[r]
    }
    rule_finding("modulus", "the modulus " m, text ". Use " modulus ".")
    modulus = m
}
