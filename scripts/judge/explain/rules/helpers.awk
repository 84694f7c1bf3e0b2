# The functions that rules are written with. README.md describes them.

# A finding is about other inputs if its rule has explained some failures, but not the one shown.
function finding(headline, text) {
    if (!(headline in table_said)) {
        table_said[headline] = 1
        table_headline[++table_finding_count] = headline
        table_text[table_finding_count] = text
        table_is_elsewhere[table_finding_count] = table_explains_some && !table_explains_shown
        if (table_explains_shown && !table_leader)
            table_leader = table_finding_count
    }
    table_explains_some = 0
    table_explains_shown = 0
}

# The tag is what the rows of edits.txt know the finding by.
function rule_finding(tag, headline, text) {
    table_tags[tag] = 1
    finding(headline, text)
}

# Records that the next finding explains a failure, and whether that is the one shown.
function table_explains(is_shown) {
    table_explains_some = 1
    table_explains_shown = table_explains_shown || is_shown
}

function table_explain(r) {
    if (open[r])
        table_explains(input[r] == run_input[table_shown])
    open[r] = 0
}

function table_count_open(    r, wrong) {
    for (r = 1; r <= rows; r++)
        wrong += open[r]
    return wrong + 0
}

function table_least_wrong(    i) {
    for (i = 1; i <= table_counts; i++)
        if (open[by_count[i]] && size[by_count[i]] > SMALL)
            return by_count[i]
    return 0
}

function source() {
    return table_source
}

# A user's text, short enough to stand in a sentence.
function table_clipped(text) {
    return length(text) > 50 ? substr(text, 1, 47) "..." : text
}

function example(r) {
    return table_clipped(input[r]) " gave " table_clipped(got[r]) ", not " table_clipped(want[r])
}

function table_how_to_trap() {
    return table_fact["language"] ~ /^C(\+\+)?$/ ? " --sanitize may show the line." : ""
}

function several(number, noun) {
    return number " " noun (number == 1 ? "" : "s")
}

function power(base, exponent,    result) {
    for (result = 1; exponent > 0; exponent--)
        result *= base
    return result
}

# A number is decimal text, since awk's own are exact only to 2^53. m is below 2^49.
function residue(number, m,    i, rest, is_negative) {
    is_negative = sub(/^-/, "", number)
    rest = 0
    for (i = 1; i <= length(number); i++)
        rest = (rest * 10 + substr(number, i, 1)) % m
    return is_negative ? (m - rest) % m : rest
}

# No general rule needs it, but a problem's may.
function times_plus(number, factor, carry,    i, result) {
    for (i = length(number); i > 0 || carry > 0; i--) {
        if (i > 0)
            carry += substr(number, i, 1) * factor
        result = (carry % 10) result
        carry = int(carry / 10)
    }
    sub(/^0+/, "", result)
    return result == "" ? "0" : result
}

function congruent(text, answer) {
    if (!modulus)
        return text == answer
    return text ~ /^-?[0-9]+$/ && residue(text, modulus) == residue(answer "", modulus)
}

function off_by(r, times, bits,    error) {
    error = residue(times "", modulus)
    for (; bits > 0; bits--)
        error = 2 * error % modulus
    return times != 0 && congruent(got[r], want[r] + error)
}

# One answer that fits is enough under a large modulus. Under a small one it could be chance.
function claim(    r, fits) {
    for (r = rows; r > 0; r--) {
        if (open[r] && member[r]) {
            fits++
            first = r
        }
    }
    if (fits < (modulus > 1000000 ? 1 : 3))
        return 0
    for (r = 1; r <= rows; r++)
        if (member[r])
            table_explain(r)
    seen = several(fits, "answer") (fits == 1 ? " is" : " are")
    return 1
}

function spoils_the_rest(start,    r) {
    for (r = 1; r <= rows; r++)
        if (count[r] + 0 >= count[start] + 0)
            table_explain(r)
}

# The wrong row with the least count among those that are no members and no base cases, or 0.
function table_first_outsider(    r, least) {
    for (r = rows; r > 0; r--)
        if (open[r] && !member[r] && size[r] > SMALL)
            if (!least || count[r] + 0 <= count[least] + 0)
                least = r
    return least + 0
}

# Whether enough members are wrong, and enough other rows right, among those whose count is below
# the outsider's.
function table_members_stand_out(share, outsider,    r, members, wrong, others) {
    for (r = 1; r <= rows; r++) {
        if (size[r] <= SMALL || (outsider && count[r] + 0 >= count[outsider] + 0))
            continue
        members += !!member[r]
        wrong += member[r] && open[r]
        others += !member[r]
    }
    return wrong >= 3 && wrong >= share * members && others >= 3
}

function only(kind, share,    r, outsider, members, wrong, first_wrong) {
    outsider = table_first_outsider()
    if (outsider && count[outsider] + 0 < power(2, 30))
        return 0
    if (!table_members_stand_out(share, outsider))
        return 0
    for (r = rows; r > 0; r--) {
        if (!member[r])
            continue
        members++
        wrong += open[r]
        if (open[r])
            first_wrong = r
        table_explain(r)
    }
    seen = wrong " of the " members " " kind " are wrong (" example(first_wrong) "), and no other"
    seen = seen (outsider ? " before " input[outsider] : "") "."
    return 1
}

function predicted(    r, fits, wrong, first_wrong) {
    for (r = rows; r > 0; r--) {
        if (!(r in guess) || size[r] <= SMALL)
            continue
        if (!congruent(got[r], guess[r]))
            return 0
        fits++
        wrong += open[r]
        if (open[r])
            first_wrong = r
    }
    if (wrong < 3)
        return 0
    seen = "All " fits " answers compared fit that (" example(first_wrong) ")."
    for (r = 1; r <= rows; r++) {
        table_explain(r)
        if (r in guess && size[r] > SMALL) {
            want[r] = guess[r] ""
            open[r] = got[r] != want[r]
        }
    }
    return 1
}
