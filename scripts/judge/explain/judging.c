#include "judging.h"

#include "../base/files.h"
#include "../base/terminal.h"
#include "../run/shrinking.h"
#include "findings.h"
#include "reach.h"
#include <limits.h>

/* The shell exits with 126 or 127 when there is nothing to start. */
static void need_start(Source source, Result first)
{
    const bool is_refusal = first.run.code == 126 || first.run.code == 127;
    if (source.language || first.run.ending != EXITED || !is_refusal)
        return;
    const List errors = read_errors(first);
    if (first_match(errors, "not found|No such file|Permission denied"))
        die(format("cannot start %s: %s", source.command ? source.command : source.path,
                   errors.at[0]));
}

static List notes_on(const Program *program)
{
    List printed = program->notes, notes = {0};
    add_all(&printed, values_of(ask_language(program, "notes"), "note"));
    for (int i = 0; i < printed.count; i++)
        add(&notes, format("Note: %s", as_users(program, printed.at[i])));
    return notes;
}

static void run_tests(Judgement *judgement)
{
    const Tests *const tests = judgement->tests;
    const int64_t deadline = now() + tests->stress_time;
    Inputs inputs = tests->inputs;
    for (int round = 1;; round++) {
        const Results results =
            run_inputs(&judgement->submission, inputs, INT_MAX, deadline - now());
        add_results(&judgement->results, results);
        judgement->total += inputs.count - results.left_out;
        if (first_failed(results) < results.count || !tests->has_rounds || now() > deadline)
            return;
        if (round > 1)
            remove_folder(folder_of(inputs.at[0].path));
        inputs = further_round(tests, round, deadline - now());
    }
}

/* A suite is in order of size already. Of other inputs, the shortest that fails as the first does.
 */
static Result smallest_failed(const Judgement *judgement)
{
    const Results results = judgement->results;
    Result smallest = results.at[first_failed(results)];
    if (judgement->submission.problem->suite && !smallest.input.is_generated)
        return smallest;
    for (int i = 0; i < results.count; i++)
        if (results.at[i].verdict == smallest.verdict &&
            size_of_file(results.at[i].input.path) < size_of_file(smallest.input.path))
            smallest = results.at[i];
    return smallest;
}

static const Failure *failure_of(const Judgement *judgement, Result result)
{
    Failure *const failure = allocate(sizeof *failure);
    *failure = shrink(&judgement->submission, result, judgement->tests->allows_cuts);
    return failure;
}

static void find_failures(Judgement *judgement)
{
    const Result first = smallest_failed(judgement);
    const Result last = judgement->results.at[judgement->results.count - 1];
    const bool fails_later = first.verdict == WA && last.verdict != WA && last.verdict != AC;
    judgement->last = failure_of(judgement, fails_later ? last : first);

    /* What a sanitizer finds is the cause of the wrong answers before it. */
    const bool is_cause = judgement->submission.options->sanitize && last.verdict == RE;
    judgement->shown = fails_later && !is_cause ? failure_of(judgement, first) : judgement->last;
    judgement->verdict = judgement->shown->result.verdict;
}

Judgement judge(const Tests *tests, const Options *options, Source source, int lanes)
{
    if (options->sanitize && !has_task(source, "sanitize"))
        die("--sanitize needs a C or C++ source file");
    progress("compiling");
    Judgement judgement = {
        build_submission(tests->problem, options, source, ordinary_task(options), ""), tests,
        .verdict = CE};
    const Program *const program = &judgement.submission.program;
    need_toolchain(program);
    if (succeeded(program->compilation)) {
        /* Two runs that write a file of one name would spoil each other. */
        judgement.submission.lanes = reach_of(source) ? 1 : lanes;
        run_tests(&judgement);
        need_start(source, judgement.results.at[0]);
        if (first_failed(judgement.results) == judgement.results.count) {
            judgement.verdict = AC;
            judgement.notes = notes_on(program);
            return judgement;
        }
        find_failures(&judgement);
    } else {
        judgement.total = tests->inputs.count;
    }
    progress("looking for the cause");
    judgement.findings = diagnose(&judgement);
    return judgement;
}

Findings diagnose_runs(const Submission *submission, Results results)
{
    const Tests no_more = {.problem = submission->problem};
    const Failure failure = {.result = results.at[0]};
    const Judgement judgement = {*submission, &no_more,          results.at[0].verdict,
                                 results,     .shown = &failure, .last = &failure};
    return apply_rules(&judgement, false);
}
