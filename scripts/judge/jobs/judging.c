#include "judging.h"

#include "../base/files.h"
#include "../base/terminal.h"
#include "../explain/doubts.h"
#include "../explain/findings.h"
#include "../explain/outside.h"
#include "../problem/programs/reference.h"
#include "../report/counterexample.h"
#include <assert.h>
#include <limits.h>

/* More wrong runs than these would show the findings nothing new. */
enum { MOST_WRONG_GENERATED = 50, TIME_FOR_FINDINGS = 2 * SECOND / 3 };

/* The shell exits with 126 or 127 when there is nothing to start. */
static void need_start(Source source, Result first)
{
    const bool is_refusal = first.run.code == 126 || first.run.code == 127;
    if (source.language || first.run.ending != EXITED || !is_refusal)
        return;
    const List errors = read_ends(first.errors);
    if (first_match(errors, "not found|No such file|Permission denied"))
        die(format("cannot start %s: %s", source.command ? source.command : source.path,
                   errors.at[0]));
}

static bool has_failed(const Judgement *judgement)
{
    return first_failed(judgement->results) < judgement->results.count;
}

static void discard_extra(Inputs inputs)
{
    for (int i = 0; i < inputs.count && inputs.at[i].is_extra; i++) {
        remove(inputs.at[i].path);
        if (inputs.at[i].answer)
            remove(inputs.at[i].answer);
    }
}

/* It goes on from the inputs that it has run, until the cutoff or the end. */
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
            discard_extra(batch);
    }
    judgement->total = (int)larger(tests->inputs.count, judgement->results.count);
}

/* Where the inputs are not in order of size, the shortest that fails as the first does. */
static Result smallest_failed(const Judgement *judgement)
{
    const Results results = judgement->results;
    assert(results.at);
    Result smallest = results.at[first_failed(results)];
    if (judgement->submission.problem->contents.properties.has_full_suite &&
        smallest.input.origin == STORED)
        return smallest;
    for (int i = 0; i < results.count; i++)
        if (results.at[i].verdict == smallest.verdict &&
            size_of_file(results.at[i].input.path) < size_of_file(smallest.input.path))
            smallest = results.at[i];
    return smallest;
}

/* A generator's sizes come in no order, so it takes more of its inputs to find a brute's reach. */
static bool is_in_doubt(const Judgement *judgement)
{
    const Problem *const problem = judgement->submission.problem;
    const Result smallest = smallest_failed(judgement);
    return smallest.verdict == WA && problem->generator &&
           may_have_wrapped(problem, smallest.input);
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
    if (!is_in_doubt(judgement)) {
        if (purpose == WATCHED)
            announce(judgement);
        cutoff.most_wrong_generated = MOST_WRONG_GENERATED;
        cutoff.deadline = now() + TIME_FOR_FINDINGS;
    }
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

static void need_a_comparison(const Judgement *judgement)
{
    const Reference *const reference = judgement->submission.problem->reference;
    if (count_uncompared(judgement->results) < judgement->results.count)
        return;
    die(format("nothing was compared, so there is no verdict: it ran within the limits, but %s",
               reference && reference->first_miss
                   ? format("%s gave no answer %s", program_of(reference->hasty)->source.path,
                            reference->first_miss)
                   : "no input has an answer"));
}

static void need_a_sound_failure(const Judgement *judgement, Tests *tests)
{
    if (judgement->verdict == CE || judgement->shown->result.input.has_own_answer)
        return;
    if (!tests->is_given)
        need_true_layout(judgement);
    if (judgement->verdict != WA)
        return;
    if (!tests->problem->reference->has_printed || may_ignore_input(tests->problem))
        complete_tests(tests);
    confirm_answer(tests->problem, judgement->shown->result.input);
    if (!tests->problem->contents.properties.has_full_suite)
        need_whole_answer(judgement);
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
    if (judgement.verdict == AC) {
        need_a_comparison(&judgement);
        return judgement;
    }
    need_a_sound_failure(&judgement, tests);
    progress("looking for the cause");
    judgement.findings = diagnose(&judgement);
    return judgement;
}
