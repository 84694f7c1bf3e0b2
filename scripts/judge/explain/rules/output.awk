# The rules about a program's output as a whole, for any problem.

# Whether the input made no difference: it crashed at once, or always printed the same.
function table_ignores_input(    i, outputs, kinds) {
    for (i = 1; i <= runs; i++) {
        if (verdict[i] ~ /AC|WA|spaces/ && !(table_output[i] in outputs)) {
            outputs[table_output[i]] = 1
            kinds++
        }
    }
    if (kinds > 1)
        return 0
    return runs >= 10 || (verdict[1] != "AC" && (!kinds || ("" in outputs) || runs >= 3))
}

# The first call in the source that opens a file by name, or "".
function table_file_call(    names, at, call) {
    names = "fopen|freopen|[io]?fstream +[A-Za-z_]+|FileInputStream|FileReader|File|Paths\\.get"
    names = names "|readFileSync|read_to_string"
    if (table_fact["language"] == "Python" && source() !~ /def open/)
        names = names "|open"
    call = "((" names ") *[({] *[^0) ]|[Oo]pen *\\( *[\"'])[^\n;)]*\\)?"
    at = match(" " source(), "[^A-Za-z0-9_]" call)
    call = at ? substr(source(), RSTART, RLENGTH - 1) : ""
    return call ~ /\((sys\.|process\.|std::io::|io::)?std(in|out)|FileDescriptor/ ? "" : call
}

# Needs: a source that opens a file with no test of ONLINE_JUDGE, and the same result on any input.
function rule_reads_a_file(    call, setting) {
    call = table_file_call()
    if (table_fact["names_files"] == 1)
        return 0
    if (call == "" || source() ~ /dev\/stdin|ONLINE_JUDGE/ || !table_ignores_input())
        return 0
    setting = ", unless the problem names files: then set input_file and output_file in limits.sh"
    rule_finding("file", "it reads a file, or writes one", "The source has " table_clipped(call) \
        ", and no input tried changes what it prints. Use stdin and stdout only" \
        (table_fact["has_settings"] == 1 ? setting : "") ".")
    return 1
}

# Needs: a run that exits with 0 and prints nothing. If every run does, no later rule is applied.
function rule_no_output(    i, ended, silent) {
    for (i = 1; i <= runs; i++) {
        ended += verdict[i] ~ /AC|WA|spaces/
        silent += verdict[i] == "WA" && table_output[i] == ""
    }
    if (!silent)
        return 0
    if (silent == ended && table_fact["names_files"] == 1) {
        rule_finding("no-output", "no output", "It leaves nothing where the problem asks for it. " \
            "Use the files that the note above names, and close them.")
        return 1
    }
    if (silent == ended) {
        rule_finding("no-output", "no output", "It ends without printing anything. A judge does " \
            "not call a function for you: the program has to read stdin, print to stdout, and " \
            "flush any buffer.")
        return 1
    }
    table_explains(table_output[table_shown] == "" && verdict[table_shown] == "WA")
    rule_finding("no-output", "no output for some inputs", "It ends without printing in " \
        several(silent, "run") ". Check that every path prints an answer, even when that is 0.")
    return 0
}

# Needs: every wrong output to start with the answer to the count of cases. One of those has to be
# three digits long, to rule out chance.
function rule_count_taken_for_case(    i, fit) {
    for (i = 1; i <= runs; i++) {
        if (verdict[i] != "WA" || !(cases_in[i] in table_count_as_case))
            continue
        if (table_output[i] != table_count_as_case[cases_in[i]])
            return 0
        if (length(table_output[i]) > 2)
            fit = i
    }
    if (!fit)
        return 0
    rule_finding("count-line", "the count line is taken for a case", "The first line says how " \
        "many cases follow, but it answers that line as if it were a case: a count of " \
        cases_in[fit] " gave " table_output[fit] ". Read the count, and then that many cases.")
    return 1
}

# Needs: the right answers amid other text, in a third of the wrong runs. A single such run is not
# enough if the other text is only numbers.
function rule_extra_output(    i, wrong, amid, stray) {
    for (i = runs; i > 0; i--) {
        wrong += verdict[i] == "WA"
        if (table_stray[i] != "") {
            amid++
            stray = table_stray[i]
        }
    }
    if (!amid || 3 * amid < wrong || (amid == 1 && runs > 1 && stray !~ /[A-Za-z]/))
        return
    table_explains(table_stray[table_shown] != "")
    rule_finding("extra-output", "extra output", "In " several(amid, "run") " the right answers " \
        "stand amid other text, such as \"" substr(stray, 1, 60) "\". Print no prompts or " \
        "labels, and send debug lines to stderr.")
}

# Needs: the first lines of the answer and no more, in half of the wrong runs.
function rule_cut_short(    holds) {
    holds = table_with_trait("cut-short", 0.5)
    if (holds)
        rule_finding("stops-early", "it stops early", seen " the output is right as far as it " \
            "goes. Look for a return, exit or break, or a loop that is too short.")
}

# Needs: an output that is right as far as it goes. The input shown is the best example.
function rule_stops_early(    i) {
    i = table_shown
    while (i <= runs && !table_stops_after[i])
        i++
    if (i > runs) {
        rule_cut_short()
        return
    }
    table_explains(i == table_shown)
    rule_finding("stops-early", "it stops early", "Of " cases_in[i] " cases, it stops after case " \
        table_stops_after[i] ", which is " table_clipped(table_last_answered[i]) ". Look for a " \
        "return, exit or break that such a case reaches, or a loop or a buffer that is too short.")
}

# Needs: two runs on one input that came out differently. No pattern in its answers means much.
function rule_differs_between_runs() {
    if (table_fact["unsteady"] != 1)
        return 0
    table_explains(1)
    rule_finding("unsteady", "the output differs between runs", "Two runs on one input came " \
        "out differently, so a rerun may pass. Look for random numbers, the clock, or memory " \
        "that is read before it is set, or past an array's end." table_how_to_trap())
    return 1
}
