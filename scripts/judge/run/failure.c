#include "failure.h"

#include "../base/files.h"
#include "../base/terminal.h"
#include "../problem/programs/reference.h"
#include "../problem/programs/validating.h"
#include "shrinking.h"

enum { RERUNS = 5, RERUN_BUDGET = SECOND / 10 };

typedef struct {
    const Submission *submission;
    Failure failure;
} Shrinker;

static bool is_cheap(Verdict verdict)
{
    return verdict == WA || verdict == RE;
}

/* Whether the same input gives another outcome when it is run again. A rerun that passes a limit
 * does not count, since times always vary. */
static bool is_unsteady(const Submission *submission, Result first)
{
    int64_t spent = 0;
    for (int i = 0; i < RERUNS && spent < RERUN_BUDGET && is_cheap(first.verdict); i++) {
        const Result again = run_input(submission, first.input);
        if (again.verdict != AC && !is_cheap(again.verdict))
            return false;
        if (!have_same_outcome(first, again))
            return true;
        spent += again.run.time;
    }
    return false;
}

static bool fails_alike(Result a, Result b)
{
    return a.verdict == b.verdict && a.difference.only_spaces == b.difference.only_spaces;
}

/* Tries a smaller input. The reference is asked only for a WA, as a crash shows without an answer.
 */
static Attempt try_input(Bytes text, void *context)
{
    Shrinker *const shrinker = context;
    const Problem *const problem = shrinker->submission->problem;
    const Result smallest = shrinker->failure.result;
    progress(format("shrinking an input of %" PRId64 " bytes", size_of_file(smallest.input.path)));
    Input input = new_input(problem, smallest.input.name, text);
    input.grading = smallest.input.grading;
    input.origin = smallest.input.origin;
    input.file = smallest.input.file;
    input.seed = smallest.input.seed;
    input.is_shrunk = true;
    const bool is_legal = !objection_to(problem, input);
    if (is_legal && smallest.verdict == WA && problem->reference)
        input = answered(problem, input, HASTY);
    const bool can_fail = is_legal && (input.answer || problem->checker || smallest.verdict != WA);
    const Result result =
        can_fail ? run_input(shrinker->submission, input) : (Result){.verdict = AC};
    if (fails_alike(result, smallest)) {
        shrinker->failure.result = result;
        return STILL_FAILS;
    }
    remove(input.path);
    const bool is_slow = 4 * result.run.time > shrinker->submission->program.command.limits.time;
    if (smallest.verdict == TLE && is_slow)
        shrinker->failure.shrinking = SLOW_THROUGHOUT;
    return shrinker->failure.shrinking == SLOW_THROUGHOUT ? STOP_SHRINKING : DOES_NOT_FAIL;
}

/* NULL if the input cannot be shrunk. A wrong answer takes a reference or a checker for that. */
static Value *value_to_shrink(const Problem *problem, Result result)
{
    const bool can_judge =
        problem->reference ? can_answer(problem) : result.verdict != WA || problem->checker;
    if (!problem->settings.format || !can_judge)
        return NULL;
    char *const text = read_text(result.input.path);
    const Reading reading = read_value(problem->settings.format, text);
    free(text);
    return reading.excess ? NULL : reading.value;
}

/* After a TLE, MLE or OLE only whole cases are dropped, because each try could take the whole
 * limit. */
Failure failure_of(const Submission *submission, Result result, int64_t deadline)
{
    const Problem *const problem = submission->problem;
    Shrinker shrinker = {submission, {result, .is_unsteady = is_unsteady(submission, result)}};
    Value *const value = value_to_shrink(problem, result);
    if (!value)
        return shrinker.failure;
    const Scope scope = can_vouch(problem) && is_cheap(result.verdict) ? ANY_MOVE : WHOLE_CASES;
    const bool is_done =
        shrink(problem->settings.format, value, scope, deadline, try_input, &shrinker);
    Failure failure = shrinker.failure;
    if (!is_done && failure.shrinking == SHRUNK)
        failure.shrinking = OUT_OF_TIME;
    if (failure.result.input.is_shrunk && result.verdict != WA && problem->reference)
        failure.result.input = answered(problem, failure.result.input, HASTY);
    failure.cases = cases_of_input(&problem->settings, failure.result.input.path);
    return failure;
}
