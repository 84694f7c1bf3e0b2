#include "reruns.h"

#include "../base/files.h"
#include "../problem/programs/reference.h"
#include <limits.h>

/* Runs go on past the first few crashes, as it may be only the smallest inputs that fail. */
enum { MOST_CRASHES = 6, LAST_CRASH_PASSED = 12, LAST_INPUT_TRIED = 60 };

/* Exponential time shows below this size, and well within this time. */
enum { LARGEST_STEP = 60, STEP_TIME = SECOND / 2, SHORT_INPUT = 4000, PLANNED_INPUTS = 1000 };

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

/* The first size that the fields give, other than the count of cases. Its size is 0 if it is past
 * the largest step. */
static Step step_of(const Format *fields, const char *text)
{
    Value *const value = legal_value(fields, text);
    const InputSizes sizes = sizes_of(value);
    Step step = {.cases = 1};
    for (int i = 0; i < sizes.count && !step.name; i++) {
        const InputSize size = sizes.at[i];
        if (size.counts_cases) {
            step.cases = (int)size.largest;
            continue;
        }
        step.name = size.name;
        step.size = size.largest > 0 && size.largest <= LARGEST_STEP ? (int)size.largest : 0;
    }
    free_value(value);
    return step;
}

/* Runs the longest generated input of each small size, in order, until one takes long. The
 * judgement's own runs skip sizes, and a stored input may have timed out before any other ran. */
static Steps run_steps(const Judgement *judgement)
{
    const Problem *const problem = judgement->submission.problem;
    const Format *const fields = problem->settings.format;
    const Result last = judgement->last->result;
    Steps steps = {0};
    if (last.verdict != TLE || !fields || problem->contents.properties.covers_domain ||
        size_of_file(last.input.path) > SHORT_INPUT)
        return steps;
    Bytes texts[LARGEST_STEP + 1] = {{0}};
    const Plan *const plan = plan_inputs(fields, PLANNED_INPUTS, 0);
    for (int i = 0; i < count_planned(plan); i++) {
        const Bytes text = stage_of(plan, i) == AT_LIMIT ? (Bytes){0} : sample_input(plan, i);
        const int size = text.at && text.size <= SHORT_INPUT ? step_of(fields, text.at).size : 0;
        if (size > 0 && text.size > texts[size].size)
            texts[size] = text;
        else
            free(text.at);
    }
    Submission hurried = judgement->submission;
    hurried.program.command.limits.time = smaller(hurried.program.command.limits.time, STEP_TIME);
    for (int size = 1; size <= LARGEST_STEP; size++) {
        if (!texts[size].at)
            continue;
        const Result result = run_input(&hurried, new_input(problem, "step", texts[size]));
        if (result.verdict == TLE)
            break;
        Step step = step_of(fields, texts[size].at);
        /* A busy machine only ever adds time, so the quicker of two runs is the truer. */
        step.time = smaller(result.run.time, run_input(&hurried, result.input).run.time);
        APPEND(&steps, step);
    }
    return steps;
}

Reruns rerun(const Judgement *judgement)
{
    if (judgement->verdict == CE)
        return (Reruns){0};
    const Results all = run_past_crashes(judgement);
    return (Reruns){run_steps(judgement), all, run_each_alone(judgement)};
}
