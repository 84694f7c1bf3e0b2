#include "proof.h"

#include "../process.h"
#include <unistd.h>

/* Each part of a proof is one build, run on every so-manyth input. */
typedef struct {
    const char *task;
    int first, stride;
    Outcome outcome;
    bool has_new_warning;
} Part;

typedef struct {
    const Lab *lab;
    Patch patch;
    List inputs;
    Part *parts;
} Parts;

/* The place of an edit that the sample does without, or NOWHERE. A draft may fail where the
 * ordinary build would not, so drafts only serve to thin out a patch that is too large. */
static int spare_edit(const Lab *lab, Patch patch)
{
    Lab careful = *lab;
    if (size_of_patch(patch) <= MOST_EDITS) {
        careful.task = ordinary_task(lab->original->options);
        careful.deadline = now() + (int64_t)3600 * SECOND; /* as part of the proof */
    }
    Trial *const trials = allocate((size_t)patch.count * sizeof *trials);
    for (int i = 0; i < patch.count; i++)
        trials[i].patch = without_edit(patch, i);
    const Outcomes outcomes = run_trials(&careful, trials, patch.count);
    free(trials);
    for (int i = 0; i < outcomes.count; i++)
        if (passes_all(outcomes.at[i]))
            return i;
    return NOWHERE;
}

Patch pruned(const Lab *lab, Patch patch)
{
    const int spare = patch.count > 1 ? spare_edit(lab, patch) : NOWHERE;
    return spare == NOWHERE ? patch : pruned(lab, without_edit(patch, spare));
}

/* A wider type under the old %d is undefined behaviour that no sanitizer sees. */
static int count_format_warnings(const Submission *submission)
{
    int count = 0;
    for (int i = 0; i < submission->messages.count; i++)
        count += matches(submission->messages.at[i], "warning: format .*\\[-Wformat=?\\]");
    return count;
}

static bool run_part(int number, const void *context)
{
    const Parts *const all = context;
    Part *const part = &all->parts[number];
    redirect(STDERR_FILENO, "/dev/null");
    const Submission copy = build_copy(all->lab, all->patch, part->task);
    part->has_new_warning =
        count_format_warnings(&copy) > count_format_warnings(all->lab->original);
    if (succeeded(copy.compilation)) {
        List inputs = {0};
        for (int i = part->first; i < all->inputs.count; i += part->stride)
            add(&inputs, all->inputs.at[i]);
        part->outcome = outcome_of(run_inputs(&copy, inputs, 1));
        if (part->outcome.failed_at != NOWHERE)
            part->outcome.failed_at = part->first + part->outcome.failed_at * part->stride;
    }
    remove_folder(copy.desk);
    return true;
}

Proof prove(const Lab *lab, Patch patch, List inputs)
{
    const char *const ordinary = ordinary_task(lab->original->options);
    const bool adds_sanitizers =
        has_task(lab->original->entry, "sanitize") && equal(ordinary, "build");
    const int ordinary_parts = adds_sanitizers ? 1 : count_cores();
    const int count = ordinary_parts + adds_sanitizers;
    const Parts all = {lab, patch, inputs, shared_memory((size_t)count * sizeof(Part))};
    for (int i = 0; i < ordinary_parts; i++)
        all.parts[i] = (Part){ordinary, i, .stride = ordinary_parts};
    if (adds_sanitizers)
        all.parts[ordinary_parts] = (Part){"sanitize", 0, .stride = 1};
    in_lanes(count_cores(), count, run_part, &all);

    Proof proof = {.outcome = all.parts[0].outcome};
    for (int i = 1; i < ordinary_parts && passes_all(proof.outcome); i++)
        proof.outcome = all.parts[i].outcome;
    if (!passes_all(proof.outcome))
        return proof;
    proof.is_undefined = all.parts[0].has_new_warning;
    if (adds_sanitizers) {
        const Outcome checked = all.parts[ordinary_parts].outcome;
        const bool objects = checked.verdict == WA || checked.verdict == RE;
        proof.is_undefined |= objects;
        proof.is_unchecked = !passes_all(checked) && !objects;
    }
    return proof;
}
