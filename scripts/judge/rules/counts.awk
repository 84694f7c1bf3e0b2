# The rules for a count that is wanted modulo a number. They add count[r], the true count. Long
# numbers are decimal text, since awk's own are exact only to 2^53.

function times_plus(number, factor, carry,    i, result) {
    for (i = length(number); i > 0 || carry > 0; i--) {
        carry += i > 0 ? substr(number, i, 1) * factor : 0
        result = carry % 10 result
        carry = int(carry / 10)
    }
    sub(/^0+/, "", result)
    return result == "" ? "0" : result
}

# 0..m - 1, for m below 2^49.
function residue(number, m,    i, rest, negative) {
    negative = sub(/^-/, "", number)
    for (i = 1; i <= length(number); i++) rest = (rest * 10 + substr(number, i, 1)) % m
    return negative ? (m - rest) % m : rest + 0
}

function congruent(text, answer) {
    return modulus ? text ~ /^-?[0-9]+$/ && residue(text, modulus) == residue(answer "", modulus) : text == answer
}

# Whether the answer is the right one plus so many times 2^bits.
function off_by(r, times, bits,    sign) {
    sign = times < 0 ? -1 : 1
    return times && congruent(got[r], want[r] + sign * residue(times_plus(sign * times "", residue(sprintf("%.0f", power(2, bits)), modulus), 0), modulus))
}

# From the reference's answers modulo four primes below 2^26, by Garner's method: exact to 2^104.
# Also lists the rows in order of their counts, in by_count.
function find_counts(    path, prime, digit, r, i, j, p, command, inverse, line) {
    path = ENVIRON["desk"] "/counted"
    if (counted) print rows + 0 >path
    for (r = 1; r <= rows; r++) print input[r] >path
    close(path)
    split("67108859 67108837 67108819 67108777", prime, " ")
    for (i = 1; i <= 4 && rows; i++) {
        command = "\"$reference\" " (p = prime[i] + 0) " <\"$desk/counted\""
        for (r = 1; (command | getline line) > 0; r++) digit[r, i] = line + 0
        close(command)
        for (j = 1; j < i; j++) {
            for (inverse = 1; (inverse * p + 1) % (prime[j] - p); inverse++); # the primes are close
            inverse = (inverse * p + 1) / (prime[j] - p) % p
            for (r = 1; r <= rows; r++) digit[r, i] = (digit[r, i] - digit[r, j] % p + p) % p * inverse % p
        }
    }
    for (r = 1; r <= rows; r++) {
        for (i = 4; i > 0; i--) count[r] = times_plus(count[r], prime[i], digit[r, i])
        for (i = r; i > 1 && count[by_count[i - 1]] + 0 > count[r] + 0; i--) by_count[i] = by_count[i - 1]
        by_count[i] = r
    }
}

# It divides every difference from the true count, so it is their greatest common divisor.
function other_modulus(    i, r, m, a, b, rest, first, fits, last) {
    for (i = 1; i <= rows; i++) {
        r = by_count[i]
        if (size[r] <= SMALL || (!m && !open[r])) continue
        if (got[r] !~ /^-?[0-9]+$/ || (!m && count[r] + 0 > power(2, 49))) break
        if (!m && got[r] == count[r]) continue
        if (!m) m = count[first = r] - got[r]
        if (m < 2) return
        a = m
        for (b = (residue(count[r], m) - residue(got[r], m) + m) % m; b; b = rest) { rest = a % b; a = b }
        if (got[r] + 0 >= 2 * a || got[r] + 0 <= -2 * a || got[first] + 0 >= 2 * a) break
        m = a; fits += count[r] != last; last = count[r]
    }
    if (fits < 5 || m < 10 || m % modulus == 0 || m % power(2, 31) == 0) return
    for (r = 1; !open[r] || residue(got[r], m) != residue(count[r], m); r++);
    finding("the modulus " m, "The answers are the true counts modulo that: " example(r) ", and the count is " count[r] ". Use " modulus ".")
    for (r = 1; r <= rows; r++) open[r] = got[r] != (want[r] = residue(count[r], m) "")
    modulus = m
}

# For a rule that sets member[r]: explains those wrong answers, if chance cannot. Gives `first`.
function claim(    r, fits) {
    for (r = rows; r > 0; r--) if (open[r] && member[r] && ++fits) first = r
    if (fits < (modulus > 1000000 ? 1 : 3)) return 0
    for (r = 1; r <= rows; r++) open[r] = open[r] && !member[r]
    seen = several(fits, "answer") (fits == 1 ? " is" : " are")
    return 1
}

# An overflow explains the wrong answers for every larger count too.
function spoils_the_rest(start,    r) {
    for (r = 1; r <= rows; r++) open[r] = open[r] && count[r] + 0 < count[start] + 0
}

# Right until the count passes 2^bits; the first wrong answer shows the wrap, or a double's rounding.
function outgrown(    i, r, start, width, best, best_score, bits, word, limit, wraps, beyond, wrong, score, gap) {
    for (i = 1; i <= rows && !(open[by_count[i]] && size[by_count[i]] > SMALL); i++);
    if (i > rows) return
    start = by_count[i]
    split("31 32 53 63 64", width, " ")
    for (i = 1; i <= 5; i++) {
        bits = width[i] + 0; word = bits + bits % 2; limit = power(2, bits); beyond = wrong = score = 0
        if (count[start] + 2 * modulus < limit) continue # the modulus may have been added, twice
        for (r = 1; r <= rows; r++) {
            wraps = int((count[r] + power(2, word) - limit) / power(2, word))
            gap = residue(got[r], modulus) - want[r]; gap = gap < 0 ? -gap : gap
            if (r == start && !(bits == 53 ? gap < count[r] / power(2, 47) : off_by(r, -wraps, word) || off_by(r, -wraps - 1, word))) break
            if (count[r] + 0 < limit) continue
            if (bits != 53 && count[r] + 0 < count[start] + 0 && got[r] == want[r]) break
            beyond++; wrong += got[r] != want[r]; score += bits == 53 || off_by(r, -wraps, word)
        }
        if (r <= rows || !wrong || wrong < 0.7 * beyond || 4 * score < beyond) continue
        score = bits == 53 ? 0.1 : score + 0.5 * (bits % 2 != (source() ~ /unsigned|[^a-z]u(int)?(32|64)/)) # the source breaks a tie
        if (score > best_score) { best = bits; best_score = score }
    }
    if (!best) return
    finding("overflow past 2^" best, "It goes wrong where the true count reaches " count[start] ": " example(start) ". " \
        (best == 53 ? "A double holds no more exactly" : "That is the end of " (best % 2 ? "a signed " best + 1 : "an unsigned " best) "-bit integer") \
        ", so take % " modulus " after every addition, not only at the end.")
    spoils_the_rest(start)
}

# Three residues can pass 2^31. Either that spoils single answers, or it is the first of many.
function sum_overflows(everywhere,    r, start) {
    for (r = 1; r <= rows; r++) {
        member[r] = open[r] && off_by(r, -1, 32)
        if (open[r] && size[r] > SMALL && !member[r] && (everywhere || !start)) return
        start += member[r]
    }
    if (!claim()) return
    finding("overflow past 2^31 in a sum", seen " short by 2^32, modulo " modulus ": " example(first) \
        ". An int cannot hold three residues; add them in 64 bits, or take % after each addition.")
    spoils_the_rest(first)
}

function count_rules(    r, exact) {
    for (r = 1; r <= rows; r++) member[r] = got[r] ~ /^[0-9]+\.0+$/ && got[r] + 0 == want[r] + 0
    if (claim())
        finding("floating point", seen " right but for a decimal point: " example(first) ". Keep to integers; 1e9 + 7 is not one.")
    for (r = 1; r <= rows; r++) member[r] = got[r] ~ /^-/ && congruent(got[r], want[r])
    if (claim())
        finding("a negative remainder", seen " right modulo " modulus " but below zero: " example(first) \
            ". % keeps the sign of a difference, so write (a - b + MOD) % MOD, with one MOD for each term taken away.")
    for (r = 1; r <= rows; r++) member[r] = open[r] && (off_by(r, 1, 32) || off_by(r, 1, 64))
    if (claim())
        finding("a negative difference in an unsigned type", seen " too large by 2^32 or 2^64, modulo " modulus ": " example(first) \
            ". Add MOD before each subtraction.")
    for (r = 1; r <= rows; r++) member[r] = got[r] + 0 >= modulus && congruent(got[r], want[r])
    for (r = exact = 1; r <= rows; r++) if (open[r] && member[r] && got[r] != count[r]) exact = 0
    if (claim())
        finding(exact ? "the count is never reduced" : "the last sum is not reduced", seen " right modulo " modulus " but not below it: " \
            example(first) ". Take % " modulus " after every addition, the last one too.")
    sum_overflows(1)
    outgrown()
    sum_overflows(0)
}
