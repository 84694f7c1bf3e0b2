#include "report.h"

#include "findings.h"
#include "messages.h"
#include "terminal.h"
#include <signal.h>

enum { EXCERPT_LINES = 5, EXCERPT_COLUMNS = 109, COMPLAINT_COLUMNS = 200, LINES_IN_ONE = 4 };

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

static const char *signal_name(int number)
{
    static const struct {
        int number;
        const char *name;
    } signals[] = {{SIGABRT, "SIGABRT"}, {SIGALRM, "SIGALRM"}, {SIGBUS, "SIGBUS"},
                   {SIGFPE, "SIGFPE"},   {SIGHUP, "SIGHUP"},   {SIGILL, "SIGILL"},
                   {SIGINT, "SIGINT"},   {SIGKILL, "SIGKILL"}, {SIGPIPE, "SIGPIPE"},
                   {SIGQUIT, "SIGQUIT"}, {SIGSEGV, "SIGSEGV"}, {SIGSYS, "SIGSYS"},
                   {SIGTERM, "SIGTERM"}, {SIGTRAP, "SIGTRAP"}, {SIGUSR1, "SIGUSR1"},
                   {SIGUSR2, "SIGUSR2"}, {SIGXCPU, "SIGXCPU"}, {SIGXFSZ, "SIGXFSZ"}};
    for (int i = 0; i < LENGTH(signals); i++)
        if (signals[i].number == number)
            return signals[i].name;
    return strsignal(number);
}

/* What happened in place of an answer. */
static const char *describe_ending(const Submission *submission, Result result)
{
    const int code = result.run.code;
    switch (result.verdict) {
    case TLE:
        return format("not finished after %s s", submission->seconds);
    case MLE:
        return format("more than %s MB of memory", submission->megabytes);
    case OLE:
        return format("%d MB of output", OUTPUT_MEGABYTES);
    default:
        if (result.run.ending == SIGNALLED)
            return format("killed by signal %d (%s)", code, signal_name(code));
        return format("exit code %d", code);
    }
}

const char *input_in_one_line(const Failure *failure)
{
    List lines = read_lines(input_file(failure->result.input), 0, LINES_IN_ONE + 1);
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

/* The input and both outputs, from the first wrong line if they are long. */
static void add_failure(List *report, const Submission *submission, const Failure *failure)
{
    const Result result = failure->result;
    const int line = result.difference.line;
    const int first = line >= EXCERPT_LINES ? line : 1;
    const bool skips_count = first > 1 && submission->problem->max_cases > 0;
    add_excerpt(report, "input", input_file(result.input), first + skips_count);
    add_excerpt(report, "expected", answer_file(result.input), first);
    if (result.verdict == WA)
        add_excerpt(report, "got", result.output, first);
    else
        add(report, format("  got       %s", describe_ending(submission, result)));
    if (line > 1)
        add(report, format("  The first difference is on line %d of the output.", line));
    if (result.difference.only_spaces)
        add(report, "  Only whitespace differs.");
    add_complaint(report, submission, result);
    add_shrinking(report, failure);
}

/* The judge's command line for this submission, with some options put first. */
static const char *command_with(const Submission *submission, const char *first, const char *input)
{
    const Options *const options = submission->options;
    const char *const path = submission->entry.path;
    List words = list_of(quoted(options->self), NULL);
    add_all(&words, split(first, " "));
    if (options->time_limit.text)
        add(&words, format("--time-limit %s", options->time_limit.text));
    if (options->memory_limit.text)
        add(&words, format("--memory-limit %s", options->memory_limit.text));
    if (input)
        add(&words, format("--input %s", quoted(input)));
    add(&words, submission->problem->name);
    if (options->command)
        add(&words, format("--run %s", quoted(options->command)));
    else
        add(&words, quoted(path[0] == '-' ? format("./%s", path) : path));
    return joined(words, " ");
}

static void add_rerun(List *report, const char *label, const Submission *submission,
                      const Failure *failure, bool sanitize)
{
    const char *const input = save_input(submission->problem, failure);
    if (input)
        add(report, format("  %s: %s", label,
                           command_with(submission, sanitize ? "--sanitize" : "", input)));
    else
        add(report, "  The input was not saved, as this copy is read-only.");
}

static void add_commands(List *report, const Judgement *judgement)
{
    const Submission *const submission = &judgement->submission;
    const Options *const options = submission->options;
    const Problem *const problem = submission->problem;
    if (judgement->findings.picture)
        add(report, format("  Draw it: %s %s %s",
                           quoted(as_typed(format("%s/scripts/draw.sh", problem->root))),
                           problem->name, judgement->findings.picture));
    if (judgement->last->result.verdict == RE && !options->sanitize &&
        has_task(submission->entry, "sanitize"))
        add_rerun(report, "Find the cause", submission, judgement->last, true);
    if (submission->entry.language && !options->fix.text) {
        const char *const first = options->sanitize ? "--fix --sanitize" : "--fix";
        add(report, format("  Find a fix: %s", command_with(submission, first, NULL)));
    }
    add_rerun(report, "Rerun", submission, judgement->shown, options->sanitize);
}

static void add_findings(List *report, Findings findings)
{
    for (int i = 0; i < findings.lines.count; i++)
        add(report, format("  Looks like: %s", findings.lines.at[i]));
}

List write_report(const Judgement *judgement)
{
    const Submission *const submission = &judgement->submission;
    if (judgement->verdict == AC)
        return judgement->notes;
    if (judgement->verdict == CE) {
        List report = explain_compile_error(submission);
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
    add_all(&report, pick_warnings(submission));
    add_findings(&report, judgement->findings);
    add_commands(&report, judgement);
    return report;
}

static void add_marked(List *report, char mark, List lines)
{
    for (int i = 0; i < lines.count; i++)
        add(report, format("    %c %s", mark, lines.at[i]));
}

List describe_fix(const Judgement *judgement, const Fix *fix)
{
    if (fix->changes.count == 0)
        return list_of(format("  No fix: %s.", fix->why_not), NULL);
    List report =
        list_of(format("  Fix: with %s it passes all %d inputs.",
                       fix->changes.count == 1 ? "this edit" : "these edits", fix->inputs),
                NULL);
    for (int i = 0; i < fix->changes.count; i++) {
        const Change change = fix->changes.at[i];
        add(&report, format("    %s:%d", file_name(judgement->submission.entry.path), change.line));
        add_marked(&report, '-', change.before);
        add_marked(&report, '+', change.after);
    }
    if (fix->is_unchecked)
        add(&report, "  The check for undefined behaviour was skipped: --sanitize fails here.");
    if (fix->saved)
        add(&report, format("  Saved: %s", fix->saved));
    else
        add(&report, "  The copy was not saved, as this checkout is read-only.");
    return report;
}

const char *summary_of(const Judgement *judgement)
{
    if (judgement->verdict == CE)
        return format("%s does not compile", judgement->submission.entry.path);
    const Results results = judgement->results;
    Result slowest = results.at[0];
    int64_t peak = 0;
    for (int i = 0; i < results.count; i++) {
        if (results.at[i].run.time >= slowest.run.time)
            slowest = results.at[i];
        if (results.at[i].run.memory > peak)
            peak = results.at[i].run.memory;
    }
    const int total = judgement->inputs.count, left = total - results.count;
    return format("%d of %d inputs passed%s, slowest %" PRId64 " ms (%s), peak %.1f MB",
                  count_passed(results), total, left > 0 ? format(", %d not run", left) : "",
                  (slowest.run.time + 500) / 1000, file_name(slowest.input),
                  (double)peak / MEGABYTE);
}

const char *diagnosis_of(const Judgement *judgement)
{
    const Submission *const submission = &judgement->submission;
    if (judgement->verdict == AC)
        return joined(judgement->notes, "; ");
    List parts = headlines_of(judgement->findings);
    if (judgement->verdict == CE) {
        add(&parts, gist_of_compile_error(explain_compile_error(submission)));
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
