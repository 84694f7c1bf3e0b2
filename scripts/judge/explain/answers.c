#include "answers.h"

#include "../base/files.h"
#include <ctype.h>

enum { FIRST_LINES = 150, LINES_PAST_DIFFERENCE = 300, DEEPEST_DIFFERENCE = 30000 };
enum { LONGEST_LABEL = 60, SMALL_INPUT = 10000 };

/* So many further lines of an output are read, in case the answers stand among debug lines. */
enum { CHATTER_PER_ANSWER = 20, MORE_CHATTER = 2000 };

/* The numbers in some lines: "Case 1: -2.5." gives 1 and -2.5. With `has_words`, the other words
 * are listed too. */
static List numbers_in(List lines, bool has_words)
{
    List numbers = {0};
    for (int i = 0; i < lines.count; i++) {
        const char *text = lines.at[i];
        while (*text) {
            const size_t run = strspn(text, "-0123456789.");
            size_t length = run;
            while (length > 0 && text[length - 1] == '.')
                length--;
            if (strspn(text, "-.") < length)
                add(&numbers, copy_of(text, length));
            const size_t word = has_words ? strcspn(text, "-0123456789. \t") : 0;
            if (word > 0)
                add(&numbers, copy_of(text, word));
            text += larger((int64_t)(run + word), 1);
        }
    }
    return numbers;
}

static int count_words(const char *line)
{
    int words = 0;
    for (const char *c = line; *c; c++)
        words += !isspace((unsigned char)*c) && (c == line || isspace((unsigned char)c[-1]));
    return words;
}

/* Whether there is a line for each answer, with nothing but numbers, and not too many. */
static bool looks_plain(List expected, List printed)
{
    if (printed.count != expected.count)
        return false;
    for (int i = 0; i < printed.count; i++) {
        const char *const line = printed.at[i];
        const bool is_numbers = line[strspn(line, "-0123456789. ")] == '\0';
        if (!equal(line, expected.at[i]) &&
            (!is_numbers || count_words(line) > count_words(expected.at[i])))
            return false;
    }
    return true;
}

/* Whether the second list holds all of the first, in order. */
static bool holds_all(List wanted, List numbers)
{
    int found = 0;
    for (int i = 0; i < numbers.count && found < wanted.count; i++)
        found += equal(numbers.at[i], wanted.at[found]);
    return wanted.count > 0 && found == wanted.count;
}

static const char *first_stray_line(List expected, List printed)
{
    int i = 0;
    while (i < printed.count - 1 && i < expected.count && equal(printed.at[i], expected.at[i]))
        i++;
    return *printed.at[i] ? printed.at[i] : "(blank line)";
}

/* The answer in an output that should have been one number: its last number, or its first line. */
static const char *likely_answer(List printed, List numbers)
{
    if (numbers.count > 0)
        return numbers.at[numbers.count - 1];
    return printed.count > 0 ? printed.at[0] : "nothing";
}

static Answers match_lines(Answers answers)
{
    const bool is_text = first_match(answers.expected, "[^-0-9. ]");
    const List numbers = numbers_in(answers.printed, is_text);
    const bool is_plain = looks_plain(answers.expected, answers.printed);
    const bool has_one_answer = answers.expected.count == 1;
    const List wanted = numbers_in(answers.expected, is_text);
    const bool has_more = !is_text || numbers.count > wanted.count;
    if (!is_plain && has_more && holds_all(wanted, numbers)) {
        answers.stray = first_stray_line(answers.expected, answers.printed);
        answers.given = answers.expected;
    } else if (!is_plain && !is_text && has_one_answer &&
               count_words(answers.expected.at[0]) == 1) {
        answers.given = list_of(likely_answer(answers.printed, numbers), NULL);
    } else if (is_plain ||
               (answers.printed.count == answers.expected.count && (has_one_answer || is_text))) {
        answers.given = answers.printed;
    }
    return answers;
}

/* Finds the case after which the output stops. That needs one line for each case and answer. */
static Answers find_early_stop(Answers answers, Result result)
{
    const int printed = count_lines(result.output);
    const char *const input = result.input.path;
    if (printed > 0 && printed < answers.case_count && result.difference.line == printed + 1 &&
        count_lines(input) == answers.case_count + 1 &&
        count_lines(result.input.answer) == answers.case_count) {
        answers.stops_after = printed;
        answers.last_answered = read_lines(input, printed, 1).at[0];
    }
    return answers;
}

/* A stored answer may have spaces at its line ends, and blank lines after the last. */
static List read_tidy_lines(const char *path, int most)
{
    List lines = read_lines(path, 0, most);
    for (int i = 0; i < lines.count; i++) {
        Bytes line = bytes_of(lines.at[i]);
        tidy(&line);
    }
    while (lines.count > 0 && !*lines.at[lines.count - 1])
        lines.count--;
    return lines;
}

static const char *in_one_line(const char *text)
{
    return joined(split(text, "\n"), " / ");
}

/* A label for each line of the answer: its case, or else a phrase such as "line 2 for 3 / 1 2". */
static List label_cases(const Problem *problem, Input input, int answers)
{
    const Settings settings = problem->settings;
    const char *const text = size_of_file(input.path) < SMALL_INPUT ? read_text(input.path) : NULL;
    List labels = {0};
    if (settings.max_cases > 0) {
        if (text)
            labels = cases_of_input(&settings, input.path);
        for (int i = 0; i < labels.count; i++)
            labels.at[i] = in_one_line(labels.at[i]);
        return labels;
    }
    const bool is_short = text && *text && strlen(in_one_line(text)) <= LONGEST_LABEL;
    const char *const label = is_short ? in_one_line(text) : format("the input %s", input.name);
    if (answers <= 1)
        return list_of(label, NULL);
    for (int i = 0; i < answers; i++)
        add(&labels, format("line %d for %s", i + 1, label));
    return labels;
}

Answers read_answers(const Problem *problem, Result result)
{
    const Input input = result.input;
    const int line = result.difference.line;
    const int most =
        line > 0 && line < DEEPEST_DIFFERENCE ? line + LINES_PAST_DIFFERENCE : FIRST_LINES;
    const bool is_counted = problem->settings.max_cases > 0;
    const List first_line = read_lines(input.path, 0, is_counted);
    const int count = first_line.count > 0 ? (int)strtol(first_line.at[0], NULL, 10) : 1;
    Answers answers = {.case_count = (int)larger(count, 1),
                       .expected = read_tidy_lines(input.answer ? input.answer : "", most),
                       .stray = "",
                       .last_answered = ""};
    const int lines = answers.expected.count;
    const bool is_cut = lines == most;
    if (is_counted)
        answers.cases = read_lines(input.path, 1, is_cut ? lines : lines + 1);
    if (!is_counted || answers.cases.count != lines)
        answers.cases = label_cases(problem, input, lines);

    /* With a checker or a tolerance, a line that differs from the answer need not be wrong. */
    const bool is_exact = is_compared_exactly(problem, input);
    if (result.verdict == AC) {
        answers.given = is_exact ? answers.expected : (List){0};
        return answers;
    }
    answers.printed =
        read_lines(result.output, 0, is_cut ? lines : CHATTER_PER_ANSWER * lines + MORE_CHATTER);
    if (result.verdict != WA || result.difference.only_spaces || !is_exact)
        return answers;

    /* A control byte is no prompt or label. read_lines gives a NUL as \x00. */
    if (first_match(answers.printed, "[\001-\010\013-\037\177]|\\\\x00"))
        return answers;
    return find_early_stop(match_lines(answers), result);
}
