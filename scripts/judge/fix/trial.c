#include "trial.h"

#include "../process.h"
#include <unistd.h>

enum { MOST_WRONG = 3 };

typedef struct {
    const Lab *lab;
    const Trial *trials;
    int count;
    Outcome *outcomes;
    const Submission *drafts; /* all the trials, built at once; NULL if each has its own build */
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
    return build_submission(original->problem, original->options, entry, task, NULL);
}

static Submission build_drafts(const Batch *batch)
{
    const Submission *const original = batch->lab->original;
    const char *const folder = format("%s/drafts", batch->lab->cache);
    remove_folder(folder);
    make_folder(folder);
    for (int i = 0; i < batch->count; i++)
        write_bytes(format("%s/%d", folder, i),
                    patched(original->entry.source, batch->trials[i].patch));
    return build_submission(original->problem, original->options, original->entry, "draft",
                            batch->lab->cache);
}

/* One of them, with folders of its own. If it did not compile, it fails to start. */
static Submission draft_of(const Submission *drafts, int number)
{
    Submission draft = *drafts;
    draft.desk = new_folder(drafts->desk);
    draft.command.folder = new_folder(draft.desk);
    draft.command.words = (List){0};
    for (int i = 0; i < drafts->command.words.count; i++)
        add(&draft.command.words,
            replaced(drafts->command.words.at[i], "{draft}", format("%d", number)));
    return draft;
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
    const Submission copy = batch->drafts ? draft_of(batch->drafts, number)
                                          : build_copy(lab, batch->trials[number].patch, lab->task);
    batch->outcomes[number] = try_copy(lab, batch->trials[number], &copy);
    remove_folder(copy.desk);
    return !passes_all(batch->outcomes[number]);
}

/* It has a lane to itself, so that the deadline can end all of it. */
static bool run_batch(int number, const void *context)
{
    (void)number;
    Batch batch = *(const Batch *)context;
    end_at(batch.lab->deadline);
    redirect(STDERR_FILENO, "/dev/null");
    Submission drafts = {0};
    if (equal(batch.lab->task, "draft")) {
        drafts = build_drafts(&batch);
        batch.drafts = &drafts;
    }
    in_lanes(count_cores(), batch.count, run_trial, &batch);
    if (batch.drafts)
        remove_folder(drafts.desk);
    return true;
}

Outcomes run_trials(const Lab *lab, const Trial *trials, int count)
{
    const Batch batch = {lab, trials, count, shared_memory((size_t)count * sizeof(Outcome)), NULL};
    if (count > 0)
        in_lanes(1, 1, run_batch, &batch);
    while (count > 0 && !batch.outcomes[count - 1].is_done)
        count--;
    return (Outcomes){batch.outcomes, count};
}
