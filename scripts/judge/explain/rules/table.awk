# Reads the table into the arrays that README.md describes.

BEGIN {
    CONVFMT = "%.0f"
    SMALL = 4
    CRASH = "a crash"
    table_shown = 0
}

# Joining a field to "" makes awk compare it as text, so that 06 is not 6.
function table_add_run(i, field) {
    verdict[i] = field[2]
    micros[i] = field[3] + 0
    cases_in[i] = field[4] + 0
    run_input[i] = field[5] ""
    table_answer[i] = field[6] ""
    table_output[i] = field[7] ""
    table_stray[i] = field[8] ""
    table_stops_after[i] = field[9] + 0
    table_last_answered[i] = field[10] ""
    table_input_size[i] = field[11] + 0
    table_trait[i] = field[12] ""
    table_word_wanted[i] = field[13] ""
    table_word_got[i] = field[14] ""
}

# A step is a run whose time can be set against its size. The steps come in order of size.
function table_add_step(label, step_size, time, cases) {
    table_step_label[++table_steps] = label
    table_step_size[table_steps] = step_size
    table_step_micros[table_steps] = time
    table_step_cases[table_steps] = cases ? cases : 1
}

function table_add_row(text, answer, output, position) {
    row_of[text] = ++rows
    input[rows] = text
    want[rows] = answer
    got[rows] = output
    place[rows] = position
    size[rows] = size_of(text)
    open[rows] = output != answer
}

# A case gets its row from the first run that has it. Later runs only record what it gave alone, and
# after another case, for rule_earlier_case.
function table_add_case(text, answer, output, position, cases, before) {
    if (output == answer && cases == 1)
        table_right_alone[text] = answer
    if (output != answer && position > 1 && position <= 3 && !(text in table_before)) {
        table_before[text] = before
        table_output_after[text] = output
        table_answer_after[text] = answer
    }
    if (text in row_of)
        return
    if (output != CRASH || size_of(text) <= SMALL)
        table_add_row(text, answer, output, position)
    else if (crashed_on == "")
        crashed_on = text
}

# Also keeps by_count in order.
function table_add_count(r, number,    i) {
    count[r] = number
    for (i = ++table_counts; i > 1 && count[by_count[i - 1]] + 0 > number + 0; i--)
        by_count[i] = by_count[i - 1]
    by_count[i] = r
}

# Joining by halves keeps the time close to linear, where adding line after line would not.
function table_join_source(from, to,    middle) {
    if (from >= to)
        return from == to ? table_source_line[from] "\n" : ""
    middle = int((from + to) / 2)
    return table_join_source(from, middle) table_join_source(middle + 1, to)
}

function table_add_line(line,    field, kind, rest) {
    split(line, field, "\t")
    kind = field[1]
    rest = substr(line, length(kind) + 2)
    if (kind == "fact")
        table_fact[field[2]] = field[3]
    else if (kind == "source")
        table_source_line[++table_source_lines] = rest
    else if (kind == "message")
        table_messages = table_messages rest "\n"
    else if (kind == "run")
        table_add_run(++runs, field)
    else if (kind == "shown")
        table_add_run(table_shown, field)
    else if (kind == "step")
        table_add_step(field[2], field[3] + 0, field[4] + 0, field[5] + 0)
    else if (kind == "case")
        table_add_case(field[2] "", field[3] "", field[4] "", field[5] + 0, field[6] + 0, field[7])
    else if (kind == "count_as_case")
        table_count_as_case[field[2]] = field[3] ""
    else if (kind == "count" && field[2] in row_of)
        table_add_count(row_of[field[2]], field[3] "")
}

{
    table_add_line($0)
}
