#include "report.h"

#include "../base/files.h"
#include "../base/terminal.h"
#include "../explain/findings.h"
#include "../explain/messages.h"

enum { EXCERPT_LINES = 5, EXCERPT_COLUMNS = 109, COMPLAINT_COLUMNS = 200, LINES_IN_ONE = 4 };
enum { QUOTE_COLUMNS = 20 };

static void add_labelled(List *report, const char *label, List lines, int columns)
{
    for (int i = 0; i < lines.count; i++) {
        const char *const text = *lines.at[i] ? lines.at[i] : "(blank line)";
        add(report, printable(format("  %-9s %s", i == 0 ? label : "", text), columns));
    }
}

static void add_excerpt(List *report, const char *label, const char *path, int first)
{
    List lines = read_lines(path, first - 1, EXCERPT_LINES);
    const int total = count_lines(path);
    if (lines.count == 0)
        add(&lines, "(nothing)");
    else if (lines.count < total)
        add(&lines, format("... (from line %d of %d)", first, total));
    add_labelled(report, label, lines, EXCERPT_COLUMNS);
}

static void add_complaint(List *report, const Submission *submission, Result result)
{
    const Complaint complaint = read_complaint(submission, result);
    add_labelled(report, complaint.by_sanitizer ? "finding" : "stderr", complaint.lines,
                 COMPLAINT_COLUMNS);
}

static const char *describe_ending(const Submission *submission, Result result)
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
        add(report, format("  Shrinking ran out of time at %d cases.", cases));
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

/* A line of one word is compared at a glance. In any other, this points at the place. */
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
    const bool is_text = *expected && *got && !problem->suite && problem->terms.tolerance == 0 &&
                         (strchr(expected, ' ') || strlen(expected) > QUOTE_COLUMNS);
    if (is_text)
        add(report, format("  The first difference is on line %d, at column %d: %s, not %s.",
                           number, column, quote_from(got, start), quote_from(expected, start)));
    else if (number > 1)
        add(report, format("  The first difference is on line %d of the output.", number));
}

/* The input and both outputs, from the first wrong line if they are long. */
static void add_failure(List *report, const Submission *submission, const Failure *failure)
{
    const Problem *const problem = submission->problem;
    const Result result = failure->result;
    const int line = result.difference.line;
    const int first = line >= EXCERPT_LINES ? line : 1;
    const bool has_line_each =
        problem->terms.max_cases > 0 && count_lines(result.input.path) == failure->cases.count + 1;
    add_excerpt(report, "input", result.input.path, first > 1 && has_line_each ? first + 1 : 1);
    if (result.input.answer)
        add_excerpt(report, "expected", result.input.answer, first);
    else
        add(report, "  expected  (not known: the brute force is too slow for this input)");
    if (result.verdict == WA)
        add_excerpt(report, "got", result.output, first);
    else
        add(report, format("  got       %s", describe_ending(submission, result)));
    add_labelled(report, "checker", result.difference.remark, COMPLAINT_COLUMNS);
    if (result.verdict == WA && !problem->checker)
        add_first_difference(report, problem, result);
    if (result.difference.only_spaces)
        add(report, "  Only whitespace differs.");
    add_complaint(report, submission, result);
    add_shrinking(report, failure);
}

static const char *as_operand(const char *path)
{
    return quoted(path[0] == '-' ? format("./%s", path) : path);
}

/* The judge's command line for this submission, with some options put first. */
static const char *command_with(const Submission *submission, const char *first, const char *input)
{
    const Options *const options = submission->options;
    List words = list_of(quoted(options->self), NULL);
    add_all(&words, split(first, " "));
    if (options->time_limit)
        add(&words, format("--time-limit %s", in_units(options->time_limit, SECOND)));
    if (options->memory_limit)
        add(&words, format("--memory-limit %s", in_units(options->memory_limit, MEGABYTE)));
    if (input)
        add(&words, format("--input %s", quoted(input)));
    else if (options->stress_time)
        add(&words, format("--stress=%s", in_units(options->stress_time, SECOND)));
    add(&words, as_operand(submission->problem->name));
    if (options->command)
        add(&words, format("--run %s", quoted(options->command)));
    else
        add(&words, as_operand(submission->program.source.path));
    return joined(words, " ");
}

static void add_rerun(List *report, const char *label, const Submission *submission,
                      const Failure *failure, bool sanitize)
{
    const char *const input = save_input(submission->problem, failure->result.input.path);
    if (input)
        add(report, format("  %s: %s", label,
                           command_with(submission, sanitize ? "--sanitize" : "", input)));
    else
        add(report, format("  The input was not saved, as %s is read-only.",
                           as_typed(submission->problem->places->saved)));
}

static void add_fix_command(List *report, const Submission *submission)
{
    const char *const first = submission->options->sanitize ? "--fix --sanitize" : "--fix";
    if (submission->program.source.language && !wants_search(submission->options))
        add(report, format("  Find a fix: %s", command_with(submission, first, NULL)));
}

static void add_commands(List *report, const Judgement *judgement)
{
    const Submission *const submission = &judgement->submission;
    const Options *const options = submission->options;
    const Problem *const problem = submission->problem;
    if (judgement->findings.picture && !is_installed(problem->places))
        add(report, format("  Draw it: %s %s %s",
                           quoted(as_typed(format("%s/scripts/draw.sh", problem->places->root))),
                           problem->name, judgement->findings.picture));
    if (judgement->last->result.verdict == RE && !options->sanitize &&
        has_task(submission->program.source, "sanitize"))
        add_rerun(report, "Find the cause", submission, judgement->last, true);
    add_fix_command(report, submission);
    add_rerun(report, "Rerun", submission, judgement->shown, options->sanitize);
}

static void add_findings(List *report, Findings findings)
{
    for (int i = 0; i < findings.lines.count; i++)
        add(report, format("  Looks like: %s", findings.lines.at[i]));
}

List notes_on_problem(const Problem *problem)
{
    List notes = {0};
    for (int i = 0; i < problem->contents.notes.count; i++)
        add(&notes, format("Note: %s", problem->contents.notes.at[i]));
    return notes;
}

static List notes_on_pass(const Judgement *judgement)
{
    List notes = {0};
    add_all(&notes, judgement->notes);
    int unanswered = 0;
    for (int i = 0; i < judgement->results.count; i++)
        unanswered += !judgement->results.at[i].input.answer;
    if (unanswered > 0)
        add(&notes,
            format("Note: the brute force is too slow for the largest inputs. On %d of them "
                   "time, memory and crashes were checked, but not the answer.",
                   unanswered));
    return notes;
}

List write_report(const Judgement *judgement)
{
    const Submission *const submission = &judgement->submission;
    if (judgement->verdict == AC)
        return notes_on_pass(judgement);
    if (judgement->verdict == CE) {
        List report = explain_compile_error(&submission->program);
        add_findings(&report, judgement->findings);
        return report;
    }
    List report = list_of("Smallest failing input:", NULL);
    add_failure(&report, submission, judgement->shown);
    if (judgement->last != judgement->shown) {
        const Result last = judgement->last->result;
        add(&report, format("  Later: %s, %s, on the input %s", name_of(last.verdict),
                            describe_ending(submission, last), input_in_one_line(judgement->last)));
        add_complaint(&report, submission, last);
    }
    add_all(&report, pick_warnings(&submission->program));
    add_findings(&report, judgement->findings);
    add_commands(&report, judgement);
    return report;
}

const char *describe_inputs(Inputs inputs)
{
    int generated = 0;
    for (int i = 0; i < inputs.count; i++)
        generated += inputs.at[i].is_generated;
    const int stored = inputs.count - generated;
    if (generated == 0)
        return several(stored, "stored input");
    if (stored == 0)
        return several(generated, "generated input");
    return format("%s stored and %s generated inputs", with_commas(stored), with_commas(generated));
}

const char *ground_of(const Tests *tests, Inputs inputs)
{
    if (tests->is_given || (tests->problem->suite && !tests->has_rounds))
        return "";
    return format("; on %s", describe_inputs(inputs));
}

const char *summary_of(const Judgement *judgement)
{
    if (judgement->verdict == CE)
        return format("%s does not compile", judgement->submission.program.source.path);
    const Results results = judgement->results;
    Result slowest = results.at[0];
    int64_t peak = 0;
    Inputs inputs = {0};
    for (int i = 0; i < results.count; i++) {
        if (results.at[i].run.time >= slowest.run.time)
            slowest = results.at[i];
        peak = larger(peak, results.at[i].run.memory);
        APPEND(&inputs, results.at[i].input);
    }
    const int left = judgement->total - results.count;
    return format("%d of %d inputs passed%s, slowest %" PRId64 " ms (%s), peak %.1f MB%s",
                  count_passed(results), judgement->total,
                  left > 0 ? format(", %d not run", left) : "", (slowest.run.time + 500) / 1000,
                  slowest.input.name, (double)peak / MEGABYTE,
                  judgement->verdict == AC ? ground_of(judgement->tests, inputs) : "");
}

const char *diagnosis_of(const Judgement *judgement)
{
    const Submission *const submission = &judgement->submission;
    if (judgement->verdict == AC)
        return joined(judgement->notes, "; ");
    List parts = headlines_of(judgement->findings);
    if (judgement->verdict == CE) {
        add(&parts, gist_of_compile_error(explain_compile_error(&submission->program)));
        return joined(parts, "; ");
    }
    const Result result = judgement->shown->result;
    const char *const gist = result.verdict == RE ? read_complaint(submission, result).gist : NULL;
    if (gist)
        add(&parts, gist);
    if (result.difference.only_spaces)
        add(&parts, "only whitespace differs");
    if (parts.count == 0 && result.verdict != WA)
        add(&parts, describe_ending(submission, result));
    return joined(parts, "; ");
}
