# The rules about how a whole output is related to its answer, for any problem.

# Whether some runs have the trait, and at least that share of the wrong ones. If so it closes their
# rows, and `seen` counts them.
function table_with_trait(trait, share,    i, wrong, fits) {
    for (i = runs; i > 0; i--) {
        wrong += verdict[i] == "WA"
        fits += table_trait[i] == trait
    }
    if (!fits || fits < share * wrong)
        return 0
    for (i = 1; i <= runs; i++)
        if (table_trait[i] == trait && run_input[i] in row_of)
            table_explain(row_of[run_input[i]])
    table_explains(table_trait[table_shown] == trait)
    seen = "In " several(fits, "run")
    return 1
}

# An example of a trait of words. The input that is shown is the best one.
function table_words(trait,    i) {
    i = table_shown
    while (table_trait[i] != trait)
        i++
    return table_clipped(table_word_got[i]) " for " table_clipped(table_word_wanted[i])
}

# Needs: outputs that are right but for the case of their letters.
function rule_letter_case(    holds) {
    holds = table_with_trait("case", 0)
    if (holds)
        rule_finding("letter-case", "the wrong letter case", seen " nothing else differs: " \
            table_words("case") ". This problem is judged letter for letter.")
}

# Needs: numbers that are the answers rounded, in half of the wrong runs.
function rule_few_decimals(    holds) {
    holds = table_with_trait("rounded", 0.5)
    if (holds)
        rule_finding("decimals", "too few decimals", seen " the numbers are right as far as " \
            "they go: " table_words("rounded") ". Ask for more digits when you print them. If " \
            "the problem allows an error this large, set its tolerance in limits.sh.")
}

# Needs: numbers that are wrong only in their last decimals, in half of the wrong runs.
function rule_last_decimals(    holds) {
    holds = table_with_trait("near", 0.5)
    if (holds)
        rule_finding("decimals", "only the last decimals differ", seen " nothing else does: " \
            table_words("near") ". If the problem allows an error, say so in limits.sh, as in " \
            "tolerance=1e-6. If not, print as many decimals as it asks for.")
}

# Needs: numbers that are what a signed type of so many bits keeps of the answers. The rules for
# counts know more of a problem that has a modulus.
function rule_wrapped(bits,    holds) {
    holds = modulus ? 0 : table_with_trait("wrapped-" bits, 0)
    if (holds)
        rule_finding("overflow", "an answer wrapped at 2^" (bits - 1), seen " it printed what a " \
            "signed " bits "-bit integer keeps of the answer: " table_words("wrapped-" bits) \
            ". Use a wider type, for the answer and for every step on the way to it.")
}

# Needs: the right lines in another order, in nearly all the wrong runs. If there are only two
# kinds of line, they can change places by chance, so that takes three runs and no exception.
function rule_other_order(    i, wrong, unlike, swapped, holds) {
    for (i = 1; i <= runs; i++) {
        wrong += verdict[i] == "WA"
        swapped += table_trait[i] == "swapped"
        unlike += verdict[i] == "WA" && table_trait[i] !~ /reordered|swapped/
    }
    if (5 * unlike > wrong)
        return
    holds = table_with_trait("reordered", 0)
    if (!holds && swapped >= 3 && !unlike)
        holds = table_with_trait("swapped", 1)
    if (holds)
        rule_finding("order", "the right lines in another order", seen " every line of the " \
            "answer is there, and no other. Read again what order the problem asks for.")
}

# Needs: every line of the answer twice over, in half of the wrong runs.
function rule_printed_twice(    holds) {
    holds = table_with_trait("doubled", 0.5)
    if (holds)
        rule_finding("extra-output", "each answer is printed twice", seen " every line comes " \
            "twice. Look for a function that prints what it returns, and a caller that prints " \
            "that again.")
    return holds
}

# Needs: a run that prints the whole answer, then more, and never ends.
function rule_goes_on() {
    if (table_trait[table_shown] != "goes-on")
        return 0
    rule_finding("endless", "it goes on after the input ends", "It prints the right answer, and " \
        "then more without end. If it reads until some mark, such as 0 0, this input has none: " \
        "stop when a read fails.")
    return 1
}

function table_has_large_answer(i) {
    return table_answer[i] ~ /^-?[0-9]+$/ && table_magnitude(table_answer[i]) >= power(2, 31)
}

# Needs: ten right runs, none with an answer past 2^31, and three wrong ones, nearly all past it.
function rule_large_answers(    i, right, wrong, large) {
    for (i = 1; i <= runs; i++) {
        if (verdict[i] == "AC" && table_has_large_answer(i))
            return
        right += verdict[i] == "AC"
        wrong += verdict[i] == "WA"
        large += verdict[i] == "WA" && table_has_large_answer(i)
    }
    if (right < 10 || large < 3 || large < 0.9 * wrong || "overflow" in table_tags)
        return
    table_explains(table_has_large_answer(table_shown))
    rule_finding("overflow", "overflow past 2^31", "It is right on " right " inputs with a " \
        "smaller answer, and wrong on all " large " with a larger one. That is where an int " \
        "ends: if it uses one, use 64 bits.")
}
