#include "shrinking.h"

#include "../base/files.h"
#include "../base/terminal.h"
#include "../problem/reading.h"
#include "smaller.h"

#ifndef SHRINK_SECONDS /* of the submission's time; the tests' build has fewer */
#define SHRINK_SECONDS 20
#endif

enum { MANY_CASES = 10000, MOST_PARTS = 8, RERUNS = 5, RERUN_BUDGET = SECOND / 4 };

/* Runs the input again a few times. Time is never steady, so a limit that is hit proves nothing. */
static bool is_unsteady(const Submission *submission, Result first)
{
    if (first.verdict != WA && first.verdict != RE)
        return false;
    int64_t spent = 0;
    for (int i = 0; i < RERUNS && spent < RERUN_BUDGET; i++) {
        const Result again = run_input(submission, first.input);
        if (again.verdict != AC && again.verdict != WA && again.verdict != RE)
            return false;
        if (!have_same_outcome(first, again))
            return true;
        spent += again.run.time;
    }
    return false;
}

/* All the cases but those from `first` up to `end`. */
static List all_but(List cases, int first, int end)
{
    List rest = {0};
    add_all(&rest, (List){cases.at, first});
    add_all(&rest, (List){cases.at + end, cases.count - end});
    return rest;
}

/* A failure that needs many cases is not worth cutting finely. */
static bool is_worth_halving(int span, int cases)
{
    return span > 1 && cases / span <= (cases > MANY_CASES ? 1 : MOST_PARTS);
}

/* Drops ever shorter spans of cases while it fails the same way. Later ones go first, so that the
 * smallest culprit remains. */
static Failure drop_cases(const Submission *submission, Failure failure)
{
    int64_t budget = (int64_t)(SHRINK_SECONDS * SECOND);
    for (int span = failure.cases.count; is_worth_halving(span, failure.cases.count);) {
        span = (span + 1) / 2;
        for (int end = failure.cases.count; end > 0 && budget > 0; end -= span) {
            const List rest = all_but(failure.cases, end > span ? end - span : 0, end);
            if (rest.count == 0)
                break;
            progress(format("shrinking %d cases", failure.cases.count));
            const Result trial = run_cases(submission, rest);
            const bool is_slow = 4 * trial.run.time > submission->program.command.limits.time;
            if (fails_alike(trial, failure.result)) {
                failure.result = trial;
                failure.cases = rest;
            } else if (failure.result.verdict == TLE && is_slow) {
                failure.shrinking = SLOW_THROUGHOUT;
                return failure;
            }
            budget -= trial.verdict == TLE ? trial.run.wall_time : trial.run.time;
        }
    }
    if (budget <= 0 && failure.cases.count > 1)
        failure.shrinking = OUT_OF_TIME;
    return failure;
}

static List cases_of(const Problem *problem, Input input)
{
    const Terms terms = problem->terms;
    if (terms.fields.count == 0 || !problem->reference)
        return (List){0};
    char *const text = read_text(input.path);
    const Reading reading = read_cases(terms.fields, terms.max_cases, text);
    free(text);
    return reading.excess ? (List){0} : reading.cases;
}

/* Each try at a limit would cost all of that limit, so only a WA or an RE is cut. */
Failure shrink(const Submission *submission, Result result, bool allows_cuts)
{
    const List cases = cases_of(submission->problem, result.input);
    const Failure whole = {result, cases, SHRUNK, is_unsteady(submission, result)};
    Failure failure = drop_cases(submission, whole);
    const bool is_cheap = result.verdict == WA || result.verdict == RE;
    for (int i = 0; i < failure.cases.count && i < MOST_PARTS && allows_cuts && is_cheap; i++)
        failure = with_smaller_case(submission, failure, i);
    return failure;
}
