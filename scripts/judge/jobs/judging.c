#include "judging.h"

#include "../base/files.h"
#include "../base/terminal.h"
#include "../explain/findings.h"
#include "../explain/outside.h"
#include "../problem/comparing/checking.h"
#include "../problem/comparing/protocols.h"
#include "../problem/programs/reference.h"
#include "../report/counterexample.h"
#include "../run/line_breaks.h"
#include <assert.h>
#include <limits.h>

/* More wrong runs than these would show the findings nothing new. */
enum { MOST_WRONG_GENERATED = 50, TIME_FOR_FINDINGS = 2 * SECOND / 3 };

/* A shell, and env in a #! line, exit with 127 when there is nothing to start. So may a program. */
static void need_start(Source source, Result first)
{
    if (source.language || first.run.ending != EXITED || first.run.code != 127)
        return;
    const char *const name =
        source.command ? rewritten(source.command, "^ *([-+./_[:alnum:]]+)( |$)", "\\1")
                       : rewritten(source.text.at, "^#! */usr/bin/env +([^-\n ][^\n ]*)", "\\1");
    const List search = list_of("sh", "-c", "command -v \"$0\"", name, NULL);
    if (name && run_tool(search, NULL, "/dev/null", NULL) != 0)
        die(format("cannot start %s: there is no such command", name));
}

static bool has_failed(const Judgement *judgement)
{
    return first_failed(judgement->results) < judgement->results.count;
}

/* An input with no answer and a negative output is kept, as the report may offer it. */
static void discard_extra(Results results, int start)
{
    for (int i = start; i < results.count && results.at[i].input.is_extra; i++) {
        const Input input = results.at[i].input;
        if (input.answer)
            remove(input.answer);
        if (input.answer || !results.at[i].has_negative)
            remove(input.path);
    }
}

/* Runs the inputs that have not been run yet, until the cutoff or their end. */
static void run_until(Judgement *judgement, Tests *tests, Cutoff cutoff)
{
    for (bool is_over = false; !is_over;) {
        const int done = judgement->results.count;
        const Inputs batch = done < tests->inputs.count
                                 ? (Inputs){tests->inputs.at + done, tests->inputs.count - done}
                                 : more_inputs(tests);
        is_over = batch.count == 0 ||
                  run_more(&judgement->submission, batch, cutoff, &judgement->results);
        if (!has_failed(judgement))
            discard_extra(judgement->results, done);
    }
    judgement->total = (int)larger(tests->inputs.count, judgement->results.count);
}

/* The shortest input that has the verdict of the first failure. A suite is in order of size
 * already. */
static Result smallest_failed(const Judgement *judgement)
{
    const Results results = judgement->results;
    assert(results.at);
    Result smallest = results.at[first_failed(results)];
    if (judgement->submission.problem->contents.properties.covers_domain &&
        smallest.input.origin == STORED)
        return smallest;
    for (int i = 0; i < results.count; i++)
        if (results.at[i].verdict == smallest.verdict &&
            size_of_file(results.at[i].input.path) < size_of_file(smallest.input.path))
            smallest = results.at[i];
    return smallest;
}

/* A wrong answer does not count if the reference is no longer believed on its input. */
static void withdraw_verdicts(Judgement *judgement)
{
    for (int i = 0; i < judgement->results.count; i++) {
        Result *const result = &judgement->results.at[i];
        if (result->verdict == WA && is_discredited(judgement->submission.problem, result->input)) {
            *result = (Result){result->input, AC, .run = result->run};
            result->input.answer = NULL;
        }
    }
}

static void announce(const Judgement *judgement)
{
    const Failure failure = {.result = smallest_failed(judgement)};
    print_lines(list_of(
        format("%s on the input %s:", name_of(failure.result.verdict), failure.result.input.name),
        NULL));
    print_lines(show_failure(&judgement->submission, &failure));
}

static void run_tests(Judgement *judgement, Tests *tests, Purpose purpose)
{
    Cutoff cutoff = {INT_MAX, INT_MAX, .deadline = INT64_MAX};
    if (purpose == FOR_A_MARK) {
        cutoff.passed_over = list_of("RE", NULL);
        run_until(judgement, tests, cutoff);
        return;
    }
    run_until(judgement, tests, (Cutoff){1, 1, .deadline = INT64_MAX});
    if (!has_failed(judgement))
        return;
    if (purpose == WATCHED)
        announce(judgement);
    cutoff.most_wrong_generated = MOST_WRONG_GENERATED;
    cutoff.deadline = now() + TIME_FOR_FINDINGS;
    if (smallest_failed(judgement).verdict == WA)
        run_until(judgement, tests, cutoff);
    withdraw_verdicts(judgement);
}

static const Failure *shrunk(const Judgement *judgement, Result result, int64_t deadline)
{
    Failure *const failure = allocate(sizeof *failure);
    *failure = failure_of(&judgement->submission, result, deadline);
    return failure;
}

static void find_failures(Judgement *judgement)
{
    const int64_t deadline = now() + (int64_t)SHRINK_SECONDS * SECOND;
    const Result first = smallest_failed(judgement);
    const Result last = judgement->results.at[judgement->results.count - 1];
    const bool fails_later = first.verdict == WA && last.verdict != WA && last.verdict != AC;

    /* What a sanitizer finds is the cause of the wrong answers before it. */
    const bool is_cause = judgement->submission.program.recipe.is_sanitized && last.verdict == RE;
    judgement->shown = shrunk(judgement, fails_later && is_cause ? last : first, deadline);
    judgement->last =
        fails_later && !is_cause ? shrunk(judgement, last, deadline) : judgement->shown;
}

/* Shrinking can show that the brute force is too slow for inputs smaller than the failing one. Then
 * the failure is withdrawn, and the runs go on. */
static void find_verdict(Judgement *judgement, Tests *tests, Purpose purpose)
{
    const Problem *const problem = tests->problem;
    for (;;) {
        run_tests(judgement, tests, purpose);
        assert(judgement->results.at);
        need_start(judgement->submission.program.source, judgement->results.at[0]);
        if (has_failed(judgement)) {
            find_failures(judgement);
            const Result shown = judgement->shown->result;
            withdraw_verdicts(judgement);
            if (shown.verdict != WA || !is_discredited(problem, shown.input)) {
                judgement->verdict = shown.verdict;
                return;
            }
        } else if (!tests->stream && judgement->results.count >= tests->inputs.count) {
            *judgement = (Judgement){judgement->submission, tests, AC, judgement->results,
                                     .total = judgement->total};
            return;
        }
    }
}

void need_a_comparison(const Judgement *judgement)
{
    const Problem *const problem = judgement->submission.problem;
    const Reference *const reference = problem->reference;
    if (judgement->verdict != AC || count_answered(inputs_of(judgement->results)) > 0)
        return;
    die(format("nothing was compared, so there is no verdict: it ran within the limits, but %s",
               reference && reference->first_miss
                   ? format("%s gave no answer %s", reference->path, reference->first_miss)
                   : "no input has an answer"));
}

/* A pair such as input.txt and output.txt is trusted only if there is nothing else to judge by. */
static void need_a_real_case(const Judgement *judgement)
{
    const Problem *const problem = judgement->submission.problem;
    const Input input = judgement->shown->result.input;
    if (problem->contents.inputs.count > 1 || problem->reference)
        die(format(
            "it gets %s on %s, but %s may only be what a program once printed. If they are a "
            "case, call them NAME.in and NAME.out; if not, remove them",
            name_of(judgement->verdict), input.file, input.answer_file));
}

/* With no answer to try it on, a checker that rejects everything may just be broken. */
static void need_an_accepted_output(const Judgement *judgement)
{
    const Problem *const problem = judgement->submission.problem;
    const Input input = judgement->shown->result.input;
    if (count_passed(judgement->results) == 0 && count_answered(judgement->tests->inputs) == 0)
        die(format(
            "the problem's %s has accepted no output, so either it or the file may be wrong; add a "
            "case with its answer, to try it on. It rejected the output %s: %s\n%s",
            problem->contents.checkers.at[0], occasion_of(problem, input),
            joined(judgement->shown->result.difference.remark, " "),
            describe_protocol(problem->contents.protocol)));
}

/* A helper that is still in doubt is tried on the rest of the inputs before a verdict rests on it.
 */
static void need_a_sound_failure(const Judgement *judgement, Tests *tests)
{
    const Problem *const problem = tests->problem;
    const Input input = judgement->shown->result.input;
    const bool is_wrong = judgement->verdict == WA;
    const bool by_reference = is_wrong && input.answer && !input.has_own_answer;
    if (input.may_be_scratch && !tests->is_given)
        need_a_real_case(judgement);
    if (!input.has_own_answer && !tests->is_given && !judgement->shown->is_unsteady)
        need_true_line_breaks(&judgement->submission, judgement->results);
    if ((by_reference && is_reference_in_doubt(problem)) ||
        (is_wrong && is_checker_in_doubt(problem)))
        complete_tests(tests);
    if (is_wrong && !input.answer)
        need_an_accepted_output(judgement);
    if (by_reference)
        confirm_answer(problem, input);
}

Judgement judge(Tests *tests, Submission submission, Purpose purpose)
{
    need_toolchain(&submission.program);

    /* Two runs that write a file of one name would spoil each other. */
    if (way_outside(submission.program.source))
        submission.cores = 1;
    Judgement judgement = {submission, tests, CE, .total = tests->inputs.count};
    if (succeeded(submission.program.compilation))
        find_verdict(&judgement, tests, purpose);
    if (judgement.verdict == AC)
        return judgement;
    if (judgement.verdict != CE)
        need_a_sound_failure(&judgement, tests);
    progress("looking for the cause");
    judgement.findings = diagnose(&judgement);
    return judgement;
}
