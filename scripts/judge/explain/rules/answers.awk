# The rules about which answers are wrong, for any problem.

# Needs: five cases with three different answers among them, and one output for all.
function rule_same_answer(    r, answers, kinds) {
    for (r = 1; r <= rows; r++) {
        if (got[r] != got[1] || got[r] == CRASH)
            return 0
        kinds += !(want[r] in answers)
        answers[want[r]] = 1
    }
    if (rows < 5 || kinds < 3)
        return 0
    for (r = 1; r <= rows; r++)
        table_explain(r)
    rule_finding("same-answer", "the same answer for every input", "It is " \
        table_clipped(got[1]) " on all " rows " cases compared. Either the input never reaches " \
        "the calculation, or that ends at once: by a base case that always gives this, say, or " \
        "a memo whose empty entries look like answers.")
    return 1
}

# Needs: a case that is right alone, and wrong just after another, where its answer is the same.
function rule_earlier_case(    r, culprit, text) {
    for (r = rows; r > 0; r--)
        if (input[r] in table_before && input[r] in table_right_alone &&
            table_answer_after[input[r]] == table_right_alone[input[r]])
            culprit = r
    if (!culprit)
        return
    for (r = 1; r <= rows; r++)
        if (place[r] > 1)
            table_explain(r)
    text = input[culprit]
    table_explains(cases_in[table_shown] > 1)
    rule_finding("earlier-case", "state kept from an earlier case", "Alone, " table_clipped(text) \
        " gives " table_clipped(want[culprit]) "; after " table_clipped(table_before[text]) \
        " it gave " table_clipped(table_output_after[text]) ". Unless it draws random " \
        "numbers, a variable is not reset, or input is left unread.")
}

# Needs: only base cases still wrong, and ten larger ones right.
function rule_base_case(    r, first_wrong, wrong, larger) {
    for (r = rows; r > 0; r--) {
        if (open[r] && size[r] > SMALL)
            return
        if (open[r])
            first_wrong = r
        wrong += open[r]
        larger += size[r] > SMALL && got[r] == want[r]
    }
    if (!wrong || larger < 10)
        return
    for (r = 1; r <= rows; r++)
        table_explain(r)
    rule_finding("base-case", "a wrong base case", "It affects only " wrong " of the smallest " \
        "inputs: " example(first_wrong) ". " \
        (bases ? bases : "Work those out by hand, and follow the " "program through them."))
}

# The name of the function that a line of the source starts, or "".
function table_function_started(line) {
    if (line !~ /^ *([A-Za-z_][A-Za-z0-9_]* +)+[A-Za-z_][A-Za-z0-9_]* *\([^;]*\) *([{:].*)?$/)
        return ""
    sub(/ *\(.*/, "", line)
    sub(/.* /, "", line)
    return line ~ /^(if|for|while|range)$/ ? "" : line
}

# The array that a line takes a stored result from, as in "return memo[n];", or "".
function table_memo_read(line,    at) {
    at = match(line, /(if.* return|& *[A-Za-z_]+ *=) *[A-Za-z_][A-Za-z0-9_]* *\[[a-z]+\] *(;|$)/)
    if (!at)
        return ""
    line = substr(line, RSTART, RLENGTH)
    sub(/ *\[[a-z]+\] *;?$/, "", line)
    sub(/.*[ =]/, "", line)
    return line
}

# Needs: wrong answers that nothing explains, and two functions that return from one array.
function rule_shared_memo(    i, current, started, array, user) {
    if (table_count_open() < 3)
        return
    for (i = 1; i <= table_source_lines; i++) {
        started = table_function_started(table_source_line[i])
        current = started == "" ? current : started
        array = table_memo_read(table_source_line[i])
        if (array in user && user[array] != current) {
            table_explains(run_input[table_shown] in row_of && open[row_of[run_input[table_shown]]])
            rule_finding("shared-memo", "two functions share one memo", "Both " user[array] \
                " and " current " take their results from " array ", so one may get what the " \
                "other stored. If they count different things, give each an array of its own.")
            return
        }
        if (array != "")
            user[array] = current
    }
}
