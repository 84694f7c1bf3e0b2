#include "judgement.h"

#include "findings.h"
#include "terminal.h"
#include <limits.h>

/* The shell and measure both exit with 126 or 127 when there is nothing to start. */
static void need_start(const Submission *submission, Result first)
{
    const Entry entry = submission->entry;
    const bool is_refusal = first.run.code == 126 || first.run.code == 127;
    if (entry.language || first.run.ending != EXITED || !is_refusal)
        return;
    const List errors = read_errors(first);
    const char *const command = submission->options->command;
    if (first_match(errors, "not found|No such file|Permission denied"))
        die(format("cannot start %s: %s", command ? command : entry.path, errors.at[0]));
}

static List notes_on(const Submission *submission)
{
    List printed = submission->notes, notes = {0};
    add_all(&printed, values_of(ask_language(submission, "notes"), "note"));
    for (int i = 0; i < printed.count; i++)
        add(&notes, format("Note: %s", as_users(submission, printed.at[i])));
    return notes;
}

static const Failure *failure_of(const Submission *submission, Result result)
{
    Failure *const failure = allocate(sizeof *failure);
    *failure = shrink(submission, result);
    return failure;
}

static void find_failures(Judgement *judgement)
{
    const Submission *const submission = &judgement->submission;
    const Results results = judgement->results;
    const Result first = results.at[first_failed(results)], last = results.at[results.count - 1];
    const bool fails_later = first.verdict == WA && last.verdict != WA && last.verdict != AC;
    judgement->last = failure_of(submission, fails_later ? last : first);

    /* What a sanitizer finds is the cause of the wrong answers before it. */
    const bool is_cause = submission->options->sanitize && last.verdict == RE;
    judgement->shown = fails_later && !is_cause ? failure_of(submission, first) : judgement->last;
    judgement->verdict = judgement->shown->result.verdict;
}

Judgement judge(const Problem *problem, const Options *options, Entry entry, List inputs)
{
    progress("compiling");
    Judgement judgement = {
        .submission = build_submission(problem, options, entry, ordinary_task(options), NULL),
        .verdict = CE,
        .inputs = inputs};
    const Submission *const submission = &judgement.submission;
    if (submission->missing)
        die(format("%s needs %s, but %s", entry.path, entry.language->name, submission->missing));
    if (succeeded(submission->compilation)) {
        judgement.results = run_inputs(submission, inputs, INT_MAX);
        need_start(submission, judgement.results.at[0]);
        if (count_passed(judgement.results) == inputs.count) {
            judgement.verdict = AC;
            judgement.notes = notes_on(submission);
            return judgement;
        }
        find_failures(&judgement);
    }
    progress("looking for the cause");
    judgement.findings = diagnose(&judgement);
    return judgement;
}
