#include "answers.h"

#include <ctype.h>

enum { FIRST_LINES = 150, LINES_PAST_DIFFERENCE = 300, DEEPEST_DIFFERENCE = 30000 };

/* An output is allowed this much chatter around the answers. */
enum { CHATTER_PER_ANSWER = 20, MORE_CHATTER = 2000 };

/* The runs of digits, minus signs and points that hold a digit, less any closing full stop. */
static List numbers_in(List lines)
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
            text += run > 0 ? run : 1;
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

/* Of an output that should have been one number. */
static const char *likely_answer(List printed, List numbers)
{
    if (numbers.count > 0)
        return numbers.at[numbers.count - 1];
    return printed.count > 0 ? printed.at[0] : "nothing";
}

static Answers match_lines(Answers answers)
{
    const List numbers = numbers_in(answers.printed);
    const bool is_plain = looks_plain(answers.expected, answers.printed);
    const bool has_one_answer = answers.expected.count == 1;
    if (!is_plain && holds_all(numbers_in(answers.expected), numbers)) {
        answers.stray = first_stray_line(answers.expected, answers.printed);
        answers.given = answers.expected;
    } else if (!is_plain && has_one_answer && count_words(answers.expected.at[0]) == 1) {
        answers.given = list_of(likely_answer(answers.printed, numbers), NULL);
    } else if (is_plain || (has_one_answer && answers.printed.count == 1)) {
        answers.given = answers.printed;
    }
    return answers;
}

/* It is only told when each case has one line, and each answer too. */
static Answers find_early_stop(Answers answers, Result result)
{
    const int printed = count_lines(result.output);
    const char *const input = input_file(result.input);
    if (printed > 0 && printed < answers.case_count && result.difference.line == printed + 1 &&
        count_lines(input) == answers.case_count + 1 &&
        count_lines(answer_file(result.input)) == answers.case_count) {
        answers.stops_after = printed;
        answers.last_answered = read_lines(input, printed, 1).at[0];
    }
    return answers;
}

Answers read_answers(const Problem *problem, Result result)
{
    const char *const input = input_file(result.input);
    const int line = result.difference.line;
    const int most =
        line > 0 && line < DEEPEST_DIFFERENCE ? line + LINES_PAST_DIFFERENCE : FIRST_LINES;
    const bool is_counted = problem->max_cases > 0;
    const List first_line = read_lines(input, 0, is_counted);
    Answers answers = {.case_count = first_line.count ? (int)strtol(first_line.at[0], NULL, 10) : 1,
                       .expected = read_lines(answer_file(result.input), 0, most),
                       .stray = "",
                       .last_answered = ""};
    const int lines = answers.expected.count;
    const bool is_cut = answers.case_count > lines;
    answers.cases = read_lines(input, is_counted, is_cut ? lines : lines + 1);
    if (result.verdict == AC) {
        answers.given = answers.expected;
        return answers;
    }
    answers.printed =
        read_lines(result.output, 0, is_cut ? lines : CHATTER_PER_ANSWER * lines + MORE_CHATTER);
    if (result.verdict != WA || result.difference.only_spaces)
        return answers;
    return find_early_stop(match_lines(answers), result);
}
