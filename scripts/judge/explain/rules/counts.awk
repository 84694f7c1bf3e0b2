# The rules for the arithmetic of a count that is wanted modulo a number.

function table_how_to_reduce() {
    return "If it takes no remainders as it goes, take % " modulus " after every addition. " \
        "If it does, look for a sum that escapes them, or another modulus."
}

# Needs: right answers that end in .0.
function rule_floating_point(    r, fits) {
    for (r = 1; r <= rows; r++)
        member[r] = got[r] ~ /^[0-9]+\.0+$/ && got[r] + 0 == want[r] + 0
    fits = claim()
    if (fits)
        rule_finding("floating-point", "floating point", seen " right but for a decimal point: " \
            example(first) ". Keep to integers; 1e9 + 7 is not one, nor is a / b in Python.")
}

# Needs: answers below zero that have the right residue.
function rule_negative_remainder(    r, fits) {
    for (r = 1; r <= rows; r++)
        member[r] = got[r] ~ /^-/ && congruent(got[r], want[r])
    fits = claim()
    if (fits)
        rule_finding("negative", "a negative remainder", seen " right modulo " modulus " but " \
            "below zero: " example(first) ". If they come from a subtraction, each needs " \
            "(a - b + MOD) % MOD, with b reduced first: in most languages % keeps the sign.")
}

# Needs: answers that have the right residue once they are negated. An answer of 0 always would.
function rule_absolute_value(    r, fits) {
    for (r = 1; r <= rows; r++)
        member[r] = open[r] && want[r] + 0 > 0 && got[r] == (modulus - want[r]) ""
    fits = claim()
    if (fits)
        rule_finding("negative", "a negative difference that has lost its sign", seen " " modulus \
            " less the right one: " example(first) ". An abs() does that, and so does " \
            "subtracting the other way round. Write (a - b + MOD) % MOD.")
}

# Needs: answers that are too large by the size of an integer type.
function rule_negative_when_unsigned(    r, fits) {
    for (r = 1; r <= rows; r++)
        member[r] = open[r] && (off_by(r, 1, 32) || off_by(r, 1, 64))
    fits = claim()
    if (fits)
        rule_finding("negative", "a negative difference in an unsigned type", seen " too large " \
            "by 2^32 or 2^64, modulo " modulus ": " example(first) ". If it subtracts, add MOD " \
            "first, to terms that are reduced.")
}

# Needs: answers that have the right residue, and are too large. They may be the counts themselves.
function rule_not_reduced(    r, is_exact, evidence, fits) {
    is_exact = 1
    for (r = 1; r <= rows; r++) {
        member[r] = got[r] + 0 >= modulus && congruent(got[r], want[r])
        if (open[r] && member[r] && got[r] != count[r])
            is_exact = 0
    }
    fits = claim()
    if (!fits)
        return
    evidence = seen " right modulo " modulus " but not below it: " example(first) ". "
    if (!table_counts)
        rule_finding("unreduced", "the answer is not reduced", evidence table_how_to_reduce())
    else if (is_exact)
        rule_finding("unreduced", "the count is never reduced", evidence table_how_to_reduce())
    else
        rule_finding("unreduced", "the last sum is not reduced", evidence "Something is added " \
            "after the last remainder is taken, or that remainder is by a multiple of " modulus ".")
}

# Needs: answers that are short by 2^32. Either every wrong one is, or with `everywhere` unset,
# the first is, and has spoilt the later ones.
function rule_sum_overflows(everywhere,    r, has_started, fits) {
    for (r = 1; r <= rows; r++) {
        member[r] = open[r] && off_by(r, -1, 32)
        if (open[r] && size[r] > SMALL && !member[r] && (everywhere || !has_started))
            return
        has_started = has_started || member[r]
    }
    fits = claim()
    if (!fits)
        return
    spoils_the_rest(first)
    rule_finding("overflow", "overflow past 2^31 in a sum", seen " short by 2^32, modulo " modulus \
        ": " example(first) ". An int cannot hold three residues; add them in 64 bits, or two at " \
        "a time.")
}

# How often a count wraps round in a type that ends at 2^bits. A signed type has odd bits.
function table_wraps(r, bits,    period) {
    period = power(2, bits + bits % 2)
    return int((count[r] + period - power(2, bits)) / period)
}

# Whether an answer shows that wrap, or for 53 bits a double's rounding.
function table_shows_overflow(r, bits,    wraps) {
    if (bits == 53)
        return table_magnitude(residue(got[r], modulus) - want[r]) < count[r] / power(2, 47)
    wraps = table_wraps(r, bits)
    return off_by(r, -wraps, bits + bits % 2) || off_by(r, -wraps - 1, bits + bits % 2)
}

# How well a type that ends at 2^bits explains the wrong answers from the row `start` on, or 0.
function table_overflow_fit(start, bits,    limit, r, beyond, wrong, exact, is_unsigned) {
    limit = power(2, bits)
    # The modulus may have been added to the count, twice.
    if (count[start] + 2 * modulus < limit || !table_shows_overflow(start, bits))
        return 0
    for (r = 1; r <= rows; r++) {
        if (count[r] + 0 < limit)
            continue
        if (bits != 53 && count[r] + 0 < count[start] + 0 && got[r] == want[r])
            return 0
        beyond++
        wrong += got[r] != want[r]
        exact += bits == 53 || off_by(r, -table_wraps(r, bits), bits + bits % 2)
    }
    if (!wrong || wrong < 0.7 * beyond || 4 * exact < beyond)
        return 0
    if (bits == 53) # any wrap that fits is better evidence
        return 0.1
    is_unsigned = source() ~ /unsigned|[^a-z]u(int)?(32|64)/
    return exact + 0.5 * (bits % 2 != is_unsigned) # the source breaks a tie
}

function table_type_ending_at(bits) {
    if (bits == 53)
        return "A double holds no more exactly"
    return "That is the end of " (bits % 2 ? "a signed " (bits + 1) : "an unsigned " bits) \
        "-bit integer"
}

# Needs: answers that are right until the count passes the end of a type, and then show it.
function rule_count_overflows(    i, start, widths, fit, best, best_fit) {
    start = table_least_wrong()
    split("31 32 53 63 64", widths, " ")
    for (i = 1; i <= 5 && start; i++) {
        fit = table_overflow_fit(start, widths[i] + 0)
        if (fit > best_fit) {
            best = widths[i] + 0
            best_fit = fit
        }
    }
    if (!best)
        return
    spoils_the_rest(start)
    rule_finding("overflow", "overflow past 2^" best, "It goes wrong where the true count " \
        "reaches " count[start] ": " example(start) ". " table_type_ending_at(best) ". " \
        table_how_to_reduce())
}

# Needs: floating point in the source, and a first wrong answer that is off only in the last few
# digits of a long count.
function rule_rounding(    start, error) {
    start = table_least_wrong()
    if (!start || source() !~ /[^a-z_](cos|sin|sqrt|pow|double|float|f64)[^a-z_]|\*\* *0?\.5/)
        return
    error = table_magnitude(residue(got[start], modulus) - want[start])
    if (error == 0 || error > count[start] / power(2, 44) || 100 * error > modulus)
        return
    spoils_the_rest(start)
    rule_finding("floating-point", "the rounding of floating point", "It is right until the " \
        "true count reaches " count[start] ", and then only just wrong: " example(start) ". A " \
        "double keeps about 15 digits, and a remainder needs them all. Count in whole numbers.")
}

# Needs: no modulus in the settings, and an output that is right modulo one of the usual two.
function rule_modulus_unset(    r, usual, i) {
    r = run_input[table_shown] in row_of ? row_of[run_input[table_shown]] : 0
    if (!r || !open[r] || (got[r] " " want[r]) !~ /^-?[1-9][0-9]* [0-9]+$/)
        return
    split("1000000007 998244353", usual, " ")
    for (i = 1; i <= 2; i++) {
        if (residue(got[r], usual[i]) != residue(want[r], usual[i]))
            continue
        table_explain(r)
        rule_finding("unreduced", "an answer that is right modulo " usual[i], example(r) ". If " \
            "the problem asks for that remainder, modulus=" usual[i] " in limits.sh tells more.")
    }
}

# Needs: no answer below zero, and outputs that are, which nothing else explains: the one shown, or
# a quarter of those still wrong.
function rule_negative_number(    r, wrong, negative, instance) {
    wrong = table_count_open()
    for (r = rows; r > 0; r--) {
        if (want[r] ~ /^-/)
            return
        if (open[r] && got[r] ~ /^-[0-9][0-9][0-9][0-9]+$/) {
            negative++
            if (!instance || input[instance] != run_input[table_shown])
                instance = r
        }
    }
    if (!negative || (input[instance] != run_input[table_shown] && 4 * negative < wrong))
        return
    for (r = 1; r <= rows; r++)
        table_explain(r)
    rule_finding("overflow", "an overflow, as the output is negative", "No answer is below zero, " \
        "but " example(instance) ". Most often a sum or a product has passed the end of its " \
        "type. " (modulus ? "Multiply in 64 bits, and take % " modulus " after each product." : \
        "Use a wider type at every step.") table_how_to_trap())
}
