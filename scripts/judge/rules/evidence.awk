# Turns the runner's results into a table, and applies the rules in order. For r = 1..rows:
#   input[r], want[r], got[r]   a case, its answer and the submission's, as text
#   size[r], place[r]           size_of(input[r]), and where the case stood in its file
#   open[r]                     it is wrong, and no finding has explained it
# A long file gives its first cases and its first wrong ones. Each run has a verdict and a time.

BEGIN { CONVFMT = "%.0f"; SMALL = 4; SAMPLE = 150; CRASH = "a crash" }

# finding("a headline with the word to search for", "The evidence. What to change.")
function finding(headline, text) { if (!said[headline]++) print headline ". " text }

function example(r) { return input[r] " gave " got[r] ", not " want[r] }

function several(count, noun) { return count " " noun (count == 1 ? "" : "s") }

# The source less its comments, and in C less what #ifdef leaves out.
function source(    line) {
    while (!preprocessed && (ENVIRON["preprocess"] | getline line) > 0) code = code line "\n"
    preprocessed = 1
    return code
}

function read_lines(path, lines, most,    count, line) {
    split("", lines)
    for (count = 0; count < most && (getline line <path) > 0;) lines[++count] = line ""
    close(path)
    return count
}

function numbers_in(lines, count, numbers,    i, text, word, words, total, j) {
    for (i = 1; i <= count; i++) {
        text = lines[i] " "; gsub(/\.+ /, " ", text); gsub(/[^-0-9.]+/, " ", text)
        words = split(text, word, " ")
        for (j = 1; j <= words; j++) if (word[j] ~ /[0-9]/) numbers[++total] = word[j] ""
    }
    return total
}

function looks_plain(    i, word) {
    for (i = 1; i <= gots; i++) if (G[i] != W[i] && (G[i] ~ /[^-0-9. ]/ || split(G[i], word, " ") > split(W[i], word, " "))) return 0
    return gots == wants
}

# Whether the output holds every number of the answer, in order, and something else.
function holds_answer(    i, j, wanted, printed, wanted_count, printed_count) {
    wanted_count = numbers_in(W, wants, wanted); printed_count = numbers_in(G, gots, printed)
    for (i = j = 1; i <= printed_count && j <= wanted_count; i++) j += printed[i] == wanted[j]
    last_number = printed[printed_count]
    return wanted_count && j > wanted_count
}

# A case that stood alone is judged by that run; a second opinion is evidence of kept state.
function add_row(text, answer, output, position, alone) {
    if (position > 1 && position <= 3 && output != answer && !(text in after)) after[text] = I[counted_line + position - 1] SUBSEP output SUBSEP answer
    if (alone && output == answer) right_alone[text] = 1
    if (text in row_of) return
    if (output == CRASH && size_of(text) > SMALL) { crashed_on = crashed_on == "" ? text : crashed_on; return }
    row_of[text] = ++rows
    input[rows] = text; want[rows] = answer; got[rows] = output; place[rows] = position
    size[rows] = size_of(text); open[rows] = output != answer
}

{
    name = $0; sub(/^[^\/]*/, "", name)
    output = FILENAME; sub(/results$/, $6 ".got", output)
    wants = read_lines(name ".out", W, $1 == "WA" && $3 < 30000 ? $3 + 2 * SAMPLE : SAMPLE)
    inputs = read_lines(name ".in", I, wants + (counted_line = counted > 0) + 1) - counted_line
    if ((cut = counted_line && I[1] + 0 > wants)) inputs = wants
    gots = $1 == "AC" ? 0 : read_lines(output, G, cut ? wants : 20 * wants + 2000)
    if (FILENAME !~ /more0.results$/) {
        verdict[++runs] = $1; micros[runs] = $4; cases_in[runs] = counted ? I[1] : 1; run_input[runs] = I[counted_line + inputs]
        if ($1 ~ /AC|WA/ && !outputs[$1 == "AC" ? W[1] : G[1]]++) different_outputs++
    }
    if ($1 == "WA" && $2 == "words" && ++wrong_runs && !looks_plain()) {
        if (holds_answer()) {
            for (i = 1; i < gots && G[i] == W[i]; i++);
            if (!amid++) amid_example = G[i]
            $1 = "AC"
        } else if (wants > 1) next
        else if (W[1] !~ / /) G[gots = 1] = last_number != "" ? last_number : gots ? G[1] : "nothing"
    }
    if (inputs != wants) next # cases or answers of several lines
    if ($1 == "RE" && wants <= 3) add_row(I[counted_line + wants], W[wants], CRASH, wants, wants == 1)
    if ($1 == "AC" || ($1 == "WA" && $2 == "words" && gots == wants))
        for (i = wrong_rows = 0; i++ < wants && wrong_rows < SAMPLE;)
            if (($1 == "WA" && G[i] != W[i] && ++wrong_rows) || i <= SAMPLE) add_row(I[counted_line + i], W[i], $1 == "AC" ? W[i] : G[i], i, wants == 1)
}

# For a rule about a kind of input, which sets member[r]: whether only those are wrong, and at
# least that share of them. If so they are explained, and `seen` holds the evidence. Others may be
# wrong once their counts are large enough to overflow.
function only(kind, share,    r, all, wrong, others, first, stray) {
    for (r = rows; r > 0; r--)
        if (open[r] && member[r]) first = r
        else if (open[r] && size[r] > SMALL && (!stray || count[r] + 0 <= count[stray] + 0)) stray = r
    if (stray && count[stray] + 0 < power(2, 30)) return 0
    for (r = 1; r <= rows; r++)
        if (size[r] <= SMALL || (stray && count[r] + 0 >= count[stray] + 0)) continue
        else if (member[r]) { all++; wrong += open[r] }
        else others++
    if (wrong < 3 || wrong < share * all || others < 3) return 0
    for (r = wrong = all = 0; r++ < rows;) if (member[r]) { all++; wrong += open[r]; open[r] = 0 }
    seen = wrong " of the " all " " kind " are wrong (" example(first) "), and no other" (stray ? " before " input[stray] : "") "."
    return 1
}

# For a rule that predicts the wrong answers in guess[r]: whether every one past the base cases
# fits. If so they become the answers wanted, to let a second fault show, and the rest are set aside.
function predicted(    r, wrong, first, fits) {
    for (r = 1; r <= rows; r++) {
        if (!(r in guess) || size[r] <= SMALL) continue
        if (!congruent(got[r], guess[r])) return 0
        fits++
        if (open[r] && wrong++ == 0) first = r
    }
    if (wrong < 3) return 0
    seen = "All " fits " answers compared fit that (" example(first) ")."
    for (r = 1; r <= rows; r++) open[r] = r in guess && size[r] > SMALL && got[r] != (want[r] = guess[r] "")
    return 1
}

END {
    if (reads_a_file()) exit
    too_slow()
    extra_output()
    earlier_case()
    for (r = 1; r <= rows && !open[r]; r++);
    if (r > rows && crashed_on == "") exit
    if (modulus) { find_counts(); other_modulus(); count_rules() }
    own_rules()
    if (modulus) count_rules()
    base_case()
}
