# The rules about a program's output as a whole, for any problem.

# Needs: Python that fails on a word or a print statement that only Python 2 has.
function rule_python_2(    words, failed_on) {
    if (table_fact["language"] != "Python")
        return 0
    words = "name '(xrange|raw_input|long|unicode)' is not defined|attribute '(maxint|has_key)'"
    if (table_messages ~ words)
        failed_on = "a name"
    else if (table_messages ~ /SyntaxError|TabError/ && code ~ /(^|[\n:;] *)print +[^(= ]/)
        failed_on = "a print statement"
    else if (table_messages ~ /'NoneType' (and|object)/ && code ~ /print \([^\n]*\) *[%*\/]/)
        failed_on = "a print statement"
    else
        return 0
    finding("it is written for Python 2", "It has " failed_on " that Python 3 has changed. " \
        "Write print(x), range for xrange, int(input()) to read a number, and // to divide.")
    return 1
}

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
    return runs >= 10 || (verdict[1] != "AC" && (!kinds || ("" in outputs)))
}

# The first call in the source that opens a file by name, or "".
function table_file_call(    names, at, call) {
    names = "fopen|freopen|[io]?fstream +[A-Za-z_]+|FileInputStream|FileReader|File|Paths\\.get"
    names = names "|readFileSync|read_to_string"
    if (table_fact["language"] == "Python" && code !~ /def open/)
        names = names "|open"
    at = match(" " code, "[^A-Za-z0-9_]((" names ") *[({] *[^0) ]|[Oo]pen *\\( *[\"'])[^\n;)]*\\)?")
    call = at ? substr(code, RSTART, RLENGTH - 1) : ""
    return call ~ /\((sys\.|process\.|std::io::|io::)?std(in|out)|FileDescriptor/ ? "" : call
}

# Needs: a source that opens a file whatever the judge, and runs that the input does not change.
function rule_reads_a_file(    call) {
    call = table_file_call()
    if (call == "" || code ~ /dev\/stdin|ONLINE_JUDGE/ || !table_ignores_input())
        return 0
    finding("it reads a file, or writes one", "The source has " call ", and no input tried " \
        "changes what it prints. Use stdin and stdout only.")
    return 1
}

# Needs: a run that ends well with nothing printed. If all do, that is all there is to say.
function rule_no_output(    i, ended, silent) {
    for (i = 1; i <= runs; i++) {
        ended += verdict[i] ~ /AC|WA|spaces/
        silent += verdict[i] == "WA" && table_output[i] == ""
    }
    if (!silent)
        return 0
    if (silent == ended) {
        finding("no output", "It ends without printing anything. A judge does not call a " \
            "function for you: the program has to read stdin, print to stdout, and flush any " \
            "buffer.")
        return 1
    }
    table_explains_shown = table_output[table_shown] == "" && verdict[table_shown] == "WA"
    finding("no output for some inputs", "It ends without printing in " several(silent, "run") \
        ". Check that every path prints an answer, even when that is 0.")
    return 0
}

# Needs: every wrong output to start with the answer to the count, and more of that than chance.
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
    finding("the count line is taken for a case", "The first line says how many cases follow, " \
        "but it answers that line as if it were a case: a count of " cases_in[fit] " gave " \
        table_output[fit] ". Read the count, and then that many cases.")
    return 1
}

# Needs: the right answers amid other text, in a third of the wrong runs.
function rule_extra_output(    i, wrong, amid, stray) {
    for (i = runs; i > 0; i--) {
        wrong += verdict[i] == "WA"
        if (table_stray[i] != "") {
            amid++
            stray = table_stray[i]
        }
    }
    if (!amid || 3 * amid < wrong)
        return
    table_explains_shown = table_stray[table_shown] != ""
    finding("extra output", "In " several(amid, "run") " the right answers stand amid other " \
        "text, such as \"" substr(stray, 1, 60) "\". Print no prompts or labels, and send debug " \
        "lines to stderr.")
}

# Needs: an output that is right as far as it goes. The input shown is the best example.
function rule_stops_early(    i) {
    i = table_shown
    while (i <= runs && !table_stops_after[i])
        i++
    if (i > runs)
        return
    table_explains_shown = i == table_shown
    finding("it stops early", "Of " cases_in[i] " cases, it stops after case " \
        table_stops_after[i] ", which is " table_last_answered[i] ". Look for a return, exit or " \
        "break that such a case reaches, or a loop or a buffer that is too short.")
}

# Needs: two runs on one input that came out differently. No pattern in its answers means much.
function rule_differs_between_runs() {
    if (table_fact["unsteady"] != 1)
        return 0
    table_explains_shown = 1
    finding("the output differs between runs", "Given one input twice, it did two things, so " \
        "a rerun may pass. Look for random numbers, the clock, or memory that is read before it " \
        "is set, or past an array's end.")
    return 1
}
