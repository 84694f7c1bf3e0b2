# The rules for any problem. evidence.awk describes the table.

function power(base, exponent,    result) {
    for (result = 1; exponent-- > 0;) result *= base
    return result
}

# Whatever the input, it crashes or prints the same.
function reads_a_file(    call) {
    if (different_outputs > 1 || (verdict[1] == "AC" && runs < 10)) return 0
    if (different_outputs && !("" in outputs) && runs < 10) return 0
    if (source() ~ /dev\/stdin|ONLINE_JUDGE/) return 0
    if (!match(code, /(fopen|freopen|fstream +[A-Za-z_]+|FileInputStream|FileReader|File|Paths.get|[Oo]pen|readFileSync|fs::read_to_string) *[({] *[^0) ][^\n;)]*\)?/)) return 0
    call = substr(code, RSTART, RLENGTH)
    if (call ~ /\((sys\.|process\.)?std(in|out)|FileDescriptor/) return 0
    finding("it reads a file, or writes one", "The source has " call ", and no input changes what it prints. Use stdin and stdout only.")
    return 1
}

function slow_way(pattern, unless, advice) {
    if (source() ~ pattern && (unless == "" || code !~ unless)) slow_ways = slow_ways " " advice
}

function too_slow(    i, base, time, records, at, took, factor, expected) {
    if (verdict[runs] != "TLE") return
    if (last_bytes > 100000) {
        slow_way("[^a-z_]endl", "", "endl flushes each line: print '\\n'.")
        slow_way("cin *>>", "sync_with_stdio *\\( *(0|false)", "cin is synced: call ios::sync_with_stdio(false).")
        slow_way("cin *>>.*cout", "tie *\\( *(0|NULL|nullptr)", "cin flushes cout: call cin.tie(nullptr).")
        slow_way("fflush|<< *(std::)?flush|flush *= *True", "", "Do not flush after each answer.")
        slow_way("new +(java.util.)?Scanner", "", "Scanner is slow: use BufferedReader.")
        slow_way("System.out.print", "StringBuilder|BufferedWriter|PrintWriter", "Collect the answers in a StringBuilder.")
        slow_way("[^a-z_.]input *\\(\\)", "input *=|def input", "input() is slow: use sys.stdin.readline.")
        slow_way("fmt.(Scan|Print)", "bufio.NewWriter", "Wrap stdin and stdout with bufio.")
        slow_way("println!", "BufWriter|push_str|join", "Write through a BufWriter.")
        slow_way("console.log", "join", "Join the answers, and print once.")
        if (slow_ways) finding("slow I/O", "It is on time until an input of " int(last_bytes / 1000) " kB." slow_ways)
        return
    }
    # The runs that set a record for time a case, once that stands out from starting the program.
    for (i = 1; i < runs; i++) if (!base || micros[i] < base) base = micros[i]
    for (i = 1; i < runs; i++) {
        time = (micros[i] - base) / cases_in[i]
        if (micros[i] < 2 * base + 2000 || (records && time <= took[records])) continue
        records += !records || size_of(run_input[i]) > size_of(run_input[at[records]])
        at[records] = i; took[records] = time
    }
    for (base = 1; base + 2 <= records && took[records] > 4 * took[base]; base++) { # the first may be noise
        for (factor = 1.1; took[base] * power(factor, steps(at[base], at[records])) < took[records];) factor += 0.01
        for (i = base; i <= records; i++) {
            expected = took[base] * power(factor, steps(at[base], at[i]))
            if (took[i] > 2.5 * expected || took[i] < expected / 2.5) break
        }
        if (i > records && factor > 1.15 && factor < 2.6)
            return finding("exponential time", sprintf("It grows by a steady factor, from %d ms on %s to %d ms on %s. ", micros[at[base]] / 1000,
                run_input[at[base]], micros[at[records]] / 1000, run_input[at[records]]) \
                (faster ? faster : "Check that the memo is stored, and read before recursing."))
    }
}

function steps(from, to) { return size_of(run_input[to]) - size_of(run_input[from]) }

function extra_output() {
    if (amid && 3 * amid >= wrong_runs)
        finding("extra output", "In " several(amid, "run") " the right answers stand amid other text, such as \"" substr(amid_example, 1, 60) \
            "\". Print no prompts or labels, and send debug lines to stderr.")
}

function earlier_case(    r, part) {
    for (r = 1; r <= rows && !(input[r] in after && input[r] in right_alone); r++);
    if (r > rows) return
    split(after[input[r]], part, SUBSEP)
    finding("state kept from an earlier case", "Alone, " input[r] " gives " part[3] "; after " part[1] " it gave " part[2] \
        ". Reset what belongs to one case before the next.")
    for (r = 1; r <= rows; r++) if (place[r] > 1) open[r] = 0
}

function base_case(    r, first, wrong, larger) {
    for (r = 1; r <= rows; r++)
        if (open[r] && size[r] > SMALL) return
        else if (open[r] && !wrong++) first = r
        else larger += size[r] > SMALL && got[r] == want[r]
    if (wrong && larger >= 10)
        finding("a wrong base case", "It affects only " wrong " of the smallest inputs: " example(first) ". " \
            (bases ? bases : "Work those out by hand, and check where the recursion stops."))
}
