# The rules for the pitfalls of a language or a compiler, for any problem.

# Needs: Python that fails on a word or a print statement that only Python 2 has.
function rule_python_2(    words, failed_on) {
    if (table_fact["language"] != "Python")
        return 0
    words = "name '(xrange|raw_input|long|unicode)' is not defined|attribute '(maxint|has_key)'"
    if (table_messages ~ words)
        failed_on = "a name"
    else if (table_messages ~ /SyntaxError|TabError/ && source() ~ /(^|[\n:;] *)print +[^(= ]/)
        failed_on = "a print statement"
    else if (table_messages ~ /'NoneType' (and|object)/ && source() ~ /print \([^\n]*\) *[%*\/]/)
        failed_on = "a print statement"
    else
        return 0
    rule_finding("python-2", "it is written for Python 2", "It has " failed_on " that Python 3 " \
        "has changed. Write print(x), range for xrange, int(input()) to read a number, and // to " \
        "divide.")
    return 1
}

# Needs: a compiler that stops at a name which only Visual Studio has.
function rule_visual_studio(    at, name) {
    if (runs || table_fact["language"] !~ /^C(\+\+)?$/)
        return 0
    at = match(table_messages, /(pch|stdafx)\.h'?:? (No such|file not)/)
    if (at) {
        name = substr(table_messages, RSTART, RLENGTH)
        sub(/\.h.*/, ".h", name)
        rule_finding("visual-studio", name " is Visual Studio's precompiled header", "It belongs " \
            "to a project there, and no judge has it. Include the standard headers instead.")
        return 1
    }
    at = match(table_messages, /(error|undefined)[^\n]*(scanf_s|printf_s|gets_s|cpy_s|__int64)/)
    if (!at)
        return 0
    name = substr(table_messages, RSTART, RLENGTH)
    sub(/.*[^a-z0-9_]/, "", name)
    rule_finding("visual-studio", name " is Visual Studio's alone", "The judges use gcc, which " \
        "lacks it. Write scanf for scanf_s and so on, and long long for __int64.")
    return 1
}

# Needs: a wrong run of a source that has Windows' own format.
function rule_windows_format() {
    if (source() !~ /%[0-9]*I64[du]/ || verdict[table_shown] !~ /WA|spaces/)
        return 0
    rule_finding("windows-format", "%I64d is a format of Windows alone", "Elsewhere it means " \
        "an int that is padded to 64 columns. Write %lld.")
    return 1
}

# Needs: Python that fails on the type str, and keeps a line of input as it comes.
function rule_text_for_number(    reading) {
    reading = "= *(input|sys.stdin.readline) *\\([^()\n]*\\)(\\.(r?strip|split)\\(\\))* *\n"
    if (table_messages !~ /TypeError: [^\n]*(str[^a-z]|string formatting)/ || source() !~ reading)
        return 0
    rule_finding("input-text", "input() gives text, not a number", "The error is about text, " \
        "and the source keeps some input as it comes. If that is a number, write int(input()), " \
        "or map(int, input().split()) for several.")
    return 1
}

# The line of the submission on which a runtime says that it failed. Python names it last.
function table_line_of_crash(    i, lines, line, at, number) {
    lines = split(table_messages, line, "\n")
    for (i = 1; i <= lines; i++) {
        at = match(line[i], /submitted\.py", line [0-9]+|^\tat [^j].*\.java:[0-9]+|\.rs:[0-9]+/)
        if (at && (number == "" || line[i] ~ /\.py"/))
            number = substr(line[i], RSTART, RLENGTH)
    }
    sub(/.*[^0-9]/, "", number)
    return number
}

# Needs: a wrong answer, and a runtime that tells of a thread which has died.
function rule_crash_in_thread(    at, error, line) {
    if (verdict[table_shown] != "WA" || table_messages !~ /Exception in thread|' panicked at/)
        return 0
    at = match(table_messages, /[A-Z][A-Za-z]+(Error|Exception)(:[^\n]*)?\n/)
    error = at ? substr(table_messages, RSTART, RLENGTH - 1) : "a panic"
    line = table_line_of_crash()
    rule_finding("thread", "a crash in a thread", "It ended with " substr(error, 1, 80) \
        (line == "" ? "" : ", at line " line) ". The exit code does not show that, so the " \
        "verdict is WA and not RE.")
    return 1
}

# Needs: two builds that differ only in what unset variables hold, and in what they print.
function rule_unset_variable() {
    if (table_fact["reads_unset"] != 1)
        return 0
    rule_finding("unset", "it reads a variable that was never set", "What it does changes " \
        "with what such variables happen to hold. In a function, variables and arrays do not " \
        "start at 0: give each a value before it is read.")
    return 1
}
