#include "reruns.h"

#include "../problem/programs/reference.h"
#include <limits.h>

/* Runs go on past the first few crashes, as it may be only the smallest inputs that fail. */
enum { MOST_CRASHES = 6, LAST_CRASH_PASSED = 12, LAST_INPUT_TRIED = 60 };

static Results run_past_crashes(const Judgement *judgement)
{
    Results results = {0};
    add_results(&results, judgement->results);
    const Inputs inputs = judgement->tests->inputs;
    const int end = inputs.count < LAST_INPUT_TRIED ? inputs.count : LAST_INPUT_TRIED;
    for (int crashes = 0; crashes < MOST_CRASHES; crashes++) {
        const int done = results.count;
        if (results.at[done - 1].verdict != RE || done > LAST_CRASH_PASSED || done >= end)
            break;
        const Inputs rest = {inputs.at + done, end - done};
        add_results(&results, run_inputs(&judgement->submission, rest, INT_MAX));
    }
    return results;
}

static Results run_each_alone(const Judgement *judgement)
{
    const Problem *const problem = judgement->submission.problem;
    const Failure *const failure = judgement->shown;
    Results results = {0};
    if (failure->cases.count < 2 || failure->cases.count > FEW_CASES ||
        failure->result.verdict == TLE || failure->result.difference.only_spaces)
        return results;
    for (int i = 0; i < failure->cases.count; i++) {
        const char *const text =
            input_with_cases(&problem->settings, list_of(failure->cases.at[i], NULL));
        const Input input = answered(problem, new_input(problem, "alone", bytes_of(text)), HASTY);
        const Result alone = run_input(&judgement->submission, input);
        APPEND(&results, alone);
    }
    return results;
}

Reruns rerun(const Judgement *judgement)
{
    if (judgement->verdict == CE)
        return (Reruns){0};
    const Results all = run_past_crashes(judgement);
    return (Reruns){all, run_each_alone(judgement)};
}
