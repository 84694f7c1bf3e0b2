#include "counterexample.h"

#include "../base/files.h"
#include "../base/terminal.h"
#include "../explain/messages.h"

enum { WHOLE_LINES = 20, EXCERPT_LINES = 5, LINES_IN_ONE = 4 };
enum { LONGEST_WHOLE_LINE = 400, EXCERPT_COLUMNS = 100, QUOTE_COLUMNS = 20 };

static const char *shortened(const char *line)
{
    if (strlen(line) <= LONGEST_WHOLE_LINE)
        return *line ? line : "(blank line)";
    return format("%s (%s in all)", printable(line, EXCERPT_COLUMNS),
                  several((int)strlen(line), "byte"));
}

static void add_labelled(List *report, const char *label, List lines)
{
    for (int i = 0; i < lines.count; i++)
        add(report, format("  %-9s %s", i == 0 ? label : "", shortened(lines.at[i])));
}

/* A short file is shown whole, and a long one from that line on. */
static void add_excerpt(List *report, const char *label, const char *path, int first)
{
    const int total = count_lines(path);
    List lines = total <= WHOLE_LINES ? read_lines(path, 0, total)
                                      : read_lines(path, first - 1, EXCERPT_LINES);
    if (total == 0)
        add(&lines, "(nothing)");
    else if (lines.count == 0)
        add(&lines, format("... (it ends after line %d)", total));
    else if (lines.count < total)
        add(&lines, format("... (lines %d to %d of %d)", first, first + lines.count - 1, total));
    add_labelled(report, label, lines);
}

List show_complaint(const Submission *submission, Result result)
{
    Complaint complaint = read_complaint(submission, result);
    if (complaint.left_out > 0)
        add(&complaint.lines, format("... (%s not shown)", several(complaint.left_out, "line")));
    List report = {0};
    add_labelled(&report, complaint.by_sanitizer ? "finding" : "stderr", complaint.lines);
    return report;
}

const char *describe_ending(const Submission *submission, Result result)
{
    Run run = result.run;
    if (result.verdict == MLE)
        run.ending = OVER_MEMORY; /* it may have crashed on being refused memory */
    return describe_run(run, submission->program.command.limits);
}

const char *input_in_one_line(const Failure *failure)
{
    List lines = read_lines(failure->result.input.path, 0, LINES_IN_ONE + 1);
    if (lines.count > LINES_IN_ONE)
        lines.at[LINES_IN_ONE] = "...";
    return joined(lines, " / ");
}

static void add_shrinking(List *report, const Failure *failure)
{
    const int cases = failure->cases.count;
    if (failure->shrinking == SLOW_THROUGHOUT)
        add(report, "  It is slow throughout, not stuck on one case.");
    else if (failure->shrinking == OUT_OF_TIME)
        add(report, format("  Shrinking ran out of time%s, so this input may not be the smallest.",
                           cases > 1 ? format(" at %d cases", cases) : ""));
    else if (cases > 1 && !failure->is_unsteady)
        add(report, format("  These %d cases fail together.", cases));
}

static const char *line_of(const char *path, int number)
{
    const List lines = read_lines(path, number - 1, 1);
    return lines.count > 0 ? lines.at[0] : "";
}

/* A few words of a line, from a place in it. */
static const char *quote_from(const char *line, int start)
{
    return line[start] ? format("\"%s\"", printable(line + start, QUOTE_COLUMNS))
                       : "the end of the line";
}

/* Says where the output first differs. In a line of several words, it gives the column too. */
static void add_first_difference(List *report, const Problem *problem, Result result)
{
    const int number = result.difference.line;
    const char *const expected = line_of(result.input.answer, number);
    const char *const got = line_of(result.output, number);
    int start = 0, column = 1;
    for (int i = 0; expected[i] && expected[i] == got[i]; i++) {
        if (expected[i] == ' ')
            start = i + 1;
        column += (expected[i] & 0xC0) != 0x80;
    }
    const bool is_text = *expected && *got && is_compared_exactly(problem, result.input) &&
                         (strchr(expected, ' ') || strlen(expected) > QUOTE_COLUMNS);
    if (is_text)
        add(report, format("  The first difference is on line %d, at column %d: %s, not %s.",
                           number, column, quote_from(got, start), quote_from(expected, start)));
    else if (number > 1)
        add(report, format("  The first difference is on line %d of the output.", number));
}

const char *setting_that_forgives(const Problem *problem, Result result)
{
    if (result.verdict != WA || problem->checker || problem->is_built_in ||
        problem->contents.suite || problem->contents.properties.is_published)
        return NULL;
    return forgiving_comparison(result.input.answer, result.output,
                                grading_for(problem, result.input).comparison);
}

static void add_difference(List *report, const Problem *problem, Result result)
{
    add_labelled(report, "checker", result.difference.remark);
    if (result.verdict == WA && !problem->checker)
        add_first_difference(report, problem, result);
    if (result.difference.only_spaces)
        add(report, "  Only whitespace differs.");
    const char *const setting = setting_that_forgives(problem, result);
    if (setting)
        add(report,
            format("  If the online judge forgives that, put compare=%s in limits.sh.", setting));
}

/* The input and both outputs, from the first wrong line if they are long. */
List show_failure(const Submission *submission, const Failure *failure)
{
    const Problem *const problem = submission->problem;
    const Result result = failure->result;
    const int line = result.difference.line;
    const int first = line >= EXCERPT_LINES ? line : 1;
    const bool has_line_each = problem->settings.max_cases > 0 &&
                               count_lines(result.input.path) == failure->cases.count + 1;
    List report = {0};
    add_excerpt(&report, "input", result.input.path, first > 1 && has_line_each ? first + 1 : 1);
    if (result.input.answer)
        add_excerpt(&report, "expected", result.input.answer, first);
    else
        add(&report, "  expected  (not known)");
    if (result.verdict != WA)
        add(&report, format("  got       %s", describe_ending(submission, result)));
    else if (result.printed_blanks)
        add(&report, "  got       (only white space)");
    else
        add_excerpt(&report, "got", result.output, first);
    add_difference(&report, problem, result);
    add_all(&report, show_complaint(submission, result));
    add_shrinking(&report, failure);
    return report;
}

List show_run(const Submission *submission, Result result)
{
    List report = {0};
    add_excerpt(&report, "output", result.output, 1);
    add_all(&report, show_complaint(submission, result));
    add(&report, format("  time      %" PRId64 " ms", (result.run.time + 500) / 1000));
    add(&report, format("  memory    %.1f MB", (double)result.run.memory / MEGABYTE));
    return report;
}
