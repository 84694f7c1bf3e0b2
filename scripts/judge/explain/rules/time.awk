# The rules for a TLE, for any problem.

function table_slow_way(pattern, unless, advice) {
    return source() ~ pattern && (unless == "" || source() !~ unless) ? " " advice : ""
}

function table_slow_ways(    ways) {
    ways = table_slow_way("[^a-z_]endl", "", "endl flushes each line: print '\\n'.")
    ways = ways table_slow_way("cin *>>", "sync_with_stdio *\\( *(0|false)",
        "cin is synced: call ios::sync_with_stdio(false).")
    ways = ways table_slow_way("cin *>>.*cout", "tie *\\( *(0|NULL|nullptr)",
        "cin flushes cout: call cin.tie(nullptr).")
    ways = ways table_slow_way("fflush|<< *(std::)?flush|flush *= *True", "",
        "Do not flush after each answer.")
    ways = ways table_slow_way("new +(java.util.)?Scanner", "",
        "Scanner is slow: use BufferedReader.")
    ways = ways table_slow_way("System.out.print", "StringBuilder|BufferedWriter|PrintWriter",
        "Collect the answers in a StringBuilder.")
    ways = ways table_slow_way("[^a-z_.]input *\\(\\)", "input *=|def input",
        "input() is slow: use sys.stdin.readline.")
    ways = ways table_slow_way("fmt.(Scan|Print)", "bufio.NewWriter",
        "Wrap stdin and stdout with bufio.")
    ways = ways table_slow_way("println!", "BufWriter|push_str|join", "Write through a BufWriter.")
    return ways table_slow_way("console.log", "join", "Join the answers, and print once.")
}

# Even the slowest way to read and write manages a byte a microsecond.
function table_is_input_large() {
    return last_bytes >= table_fact["time_limit"] + 0
}

# Whether the runs rule out slow reading as the cause. Reading takes under 30 microseconds a word,
# and the same for each. So no run may be slower than that, or far quicker a word than the last.
function table_time_is_not_reading(    i, start, spent, share) {
    start = table_least_time()
    for (i = 1; i < runs; i++) {
        spent = micros[i] - start
        if (spent > 100000 && spent > 30 * table_input_size[i])
            return 1
        share = table_input_size[i] / table_input_size[runs]
        if (table_input_size[i] > 0 && 4 * micros[i] < share * micros[runs])
            return 1
    }
    return 0
}

# Needs: an input large enough for reading it to use up the limit, earlier runs that fit that, and
# a slow way in the source.
function rule_slow_io(    ways) {
    if (!table_is_input_large() || table_time_is_not_reading())
        return 0
    ways = table_slow_ways()
    if (ways != "")
        rule_finding("slow-io", "slow I/O", "It is on time until an input of " \
            int(last_bytes / 1000) " kB. If it does little work for each case, the time goes on " \
            "reading and writing." ways)
    return 1
}

# The time that starting the program takes.
function table_least_time(    i, least) {
    least = micros[1]
    for (i = 2; i < runs; i++)
        if (micros[i] < least)
            least = micros[i]
    return least
}

# Lists the steps that set a record for time a case, one for each size, once that stands out from
# starting the program. Gives how many there are.
function table_find_records(step, time,    i, start, each, records) {
    start = table_step_micros[1]
    for (i = 2; i <= table_steps; i++)
        if (table_step_micros[i] < start)
            start = table_step_micros[i]
    for (i = 1; i <= table_steps; i++) {
        each = (table_step_micros[i] - start) / table_step_cases[i]
        if (table_step_micros[i] < 2 * start + 2000 || (records && each <= time[records]))
            continue
        if (!records || table_step_size[i] > table_step_size[step[records]])
            records++
        step[records] = i
        time[records] = each
    }
    return records + 0
}

# Whether the records from one to another grow by about the same factor at each step in size, and
# faster than the fifth power of the size does.
function table_grows_steadily(step, time, from, to,    i, origin, end, factor, expected) {
    origin = table_step_size[step[from]]
    end = table_step_size[step[to]]
    if (time[to] * power(origin, 5) < time[from] * power(end, 5))
        return 0
    factor = 1.1
    while (time[from] * power(factor, end - origin) < time[to])
        factor += 0.01
    for (i = from; i <= to; i++) {
        expected = time[from] * power(factor, table_step_size[step[i]] - origin)
        if (time[i] > 2.5 * expected || time[i] < expected / 2.5)
            return 0
    }
    return factor > 1.15
}

function table_timing(i) {
    return int(table_step_micros[i] / 1000) " ms on " table_step_label[i]
}

# Whether some function's name comes again, as a call, before the next function starts.
function table_recurses(    i, line, started, current) {
    for (i = 1; i <= table_source_lines; i++) {
        line = table_source_line[i]
        started = table_function_started(line)
        if (started != "") {
            current = started
            sub(/^[^(]*\(/, "", line)
        }
        if (current != "" && line ~ "(^|[^A-Za-z0-9_])" current " *\\(")
            return 1
    }
    return 0
}

function table_how_to_speed_up() {
    if (faster)
        return faster
    if (source() == "" || table_recurses())
        return "If it recurses, it needs a memo that is stored, and read before recursing."
    return "It needs a method that does not try every possibility."
}

# Needs: three records or more that grow steadily, to four times the first. The earliest may be
# noise, so later starts are tried too. A problem's own size_of makes steps of the ordinary runs.
function rule_exponential_time(    i, has_steps, step, time, last, from) {
    has_steps = table_steps > 0
    for (i = 1; i < runs && !has_steps; i++)
        table_add_step(run_input[i], size_of(run_input[i]), micros[i], cases_in[i])
    last = table_find_records(step, time)
    for (from = 1; from + 2 <= last && time[last] > 4 * time[from]; from++) {
        if (!table_grows_steadily(step, time, from, last))
            continue
        rule_finding("exponential", "exponential time", "It grows by a steady factor, from " \
            table_timing(step[from]) " to " table_timing(step[last]) ". " table_how_to_speed_up())
        return 1
    }
    return 0
}

# Whether the time from one run to another grows about as the square of the input, or a bit less.
function table_grows_as_square(from, to, start,    growth, slowdown) {
    growth = table_input_size[to] / table_input_size[from]
    slowdown = (micros[to] - start) / (micros[from] - start)
    return growth >= 2.5 && slowdown > growth * growth / 1.6 && slowdown < growth * growth * 1.6
}

# Whether some run was far slower than its size can explain, if the time grows as the square.
function table_has_slow_small_run(slowest, start,    i, share) {
    for (i = 1; i < runs; i++) {
        share = table_input_size[i] / table_input_size[slowest]
        if (micros[i] > 4 * share * share * micros[slowest] + 2 * start + micros[slowest] / 10)
            return 1
    }
    return 0
}

# Needs: the slowest finished run and a smaller one, whose times grow as the square of their sizes.
# At that rate the failing input has to pass the time limit. The larger inputs may not have more
# cases, since those take more time by themselves.
function rule_quadratic_time(    i, start, slowest, smaller, growth) {
    start = table_least_time()
    slowest = 1
    for (i = 1; i < runs; i++)
        if (micros[i] > micros[slowest])
            slowest = i
    for (i = 1; i < runs; i++)
        if (micros[i] > 2 * start + 3000 && table_input_size[i] >= 100)
            if (cases_in[slowest] <= cases_in[i] && table_grows_as_square(i, slowest, start))
                smaller = i
    if (!smaller || cases_in[runs] > cases_in[slowest] || table_has_slow_small_run(slowest, start))
        return 0
    growth = table_input_size[runs] / table_input_size[slowest]
    if (2 * micros[slowest] * growth * growth < table_fact["time_limit"] + 0)
        return 0
    rule_finding("quadratic", "time that grows as the square of the input", "It took " \
        int(micros[smaller] / 1000) " ms on a size of " table_input_size[smaller] ", and " \
        int(micros[slowest] / 1000) " ms on " table_input_size[slowest] ". Look for a loop over " \
        "the input inside another, or for a search, copy or removal that walks a whole list.")
    return 1
}
