#include "trial.h"

#include "../process.h"
#include <unistd.h>

enum { MOST_WRONG = 3 };

typedef struct {
    const Lab *lab;
    const Trial *trials;
    Outcome *outcomes;
} Batch;

bool passes_all(Outcome outcome)
{
    return outcome.is_done && outcome.passes_gate && outcome.failed_at == NOWHERE;
}

Outcome outcome_of(Results results)
{
    Outcome outcome = {.is_done = true,
                       .builds = true,
                       .passes_gate = true,
                       .passed = count_passed(results),
                       .failed_at = NOWHERE};
    const int failed = first_failed(results);
    for (int i = 0; i <= failed && i < results.count; i++)
        if (results.at[i].run.time > outcome.slowest)
            outcome.slowest = results.at[i].run.time;
    if (failed < results.count) {
        const Result result = results.at[failed];
        outcome.failed_at = failed;
        outcome.verdict = result.verdict;
        outcome.is_spaces = result.difference.only_spaces;
        outcome.is_negative = first_match(read_lines(result.output, 0, 100), "^-[0-9]+$");
    }
    return outcome;
}

Submission build_copy(const Lab *lab, Patch patch, const char *task)
{
    const Submission *const original = lab->original;
    Entry entry = original->entry;
    entry.source = patched(entry.source, patch);
    return build_submission(original->problem, original->options, entry, task,
                            equal(task, "draft") ? lab->cache : NULL);
}

static Outcome try_copy(const Lab *lab, Trial trial, const Submission *copy)
{
    if (!succeeded(copy->compilation))
        return (Outcome){.is_done = true};
    if (trial.gate) {
        Submission hurried = *copy;
        hurried.command.limits.time = trial.gate_time;
        const Result result = run_input(&hurried, trial.gate);
        if (result.verdict != AC)
            return (Outcome){.is_done = true, .builds = true};
    }
    return outcome_of(run_inputs(copy, lab->sample, MOST_WRONG));
}

static bool run_trial(int number, const void *context)
{
    const Batch *const batch = context;
    const Lab *const lab = batch->lab;
    if (now() >= lab->deadline)
        return false;
    end_at(lab->deadline);
    redirect(STDERR_FILENO, "/dev/null");
    const Submission copy = build_copy(lab, batch->trials[number].patch, lab->task);
    batch->outcomes[number] = try_copy(lab, batch->trials[number], &copy);
    remove_folder(copy.desk);
    return !passes_all(batch->outcomes[number]);
}

Outcomes run_trials(const Lab *lab, const Trial *trials, int count)
{
    const Batch batch = {lab, trials, shared_memory((size_t)count * sizeof(Outcome))};
    const int started = in_lanes(count_cores(), count, run_trial, &batch);
    return (Outcomes){batch.outcomes, started};
}
