#include "proof.h"

#include "../base/files.h"
#include "../explain/outside.h"
#include "conditions.h"
#include "edits/formats.h"

/* The group of a splice that another one makes necessary, such as %lld after int is widened. */
enum { CONSEQUENCE = -1 };

typedef struct {
    const TrialSetup *setup;
    Patch patch;
    Inputs inputs;
    Proof *proof;
} ProofJob;

Patch with_formats(const TrialSetup *setup, Patch patch)
{
    const char *slip = NULL;
    for (int i = 0; i < patch.count; i++)
        if (matches(patch.at[i].text, "^\\(?(long long|long|double|int)\\)?$"))
            slip = patch.at[i].slip;
    if (!slip)
        return patch;
    const Source source = edited_source(setup, patch);
    const Code code = read_code(source, 0);
    const Patch formats = matching_formats(&code);
    for (int i = 0; i < formats.count; i++) {
        formats.at[i].slip = slip;
        formats.at[i].group = CONSEQUENCE;
    }
    free_code(code);
    free(source.text.at);
    return followed_by(setup->original->program.source.text, patch, formats);
}

static Patches smaller_patches(const TrialSetup *setup, Patch patch)
{
    Patches smaller = {0};
    for (int i = 0; i < patch.count; i++) {
        const int group = patch.at[i].group;
        bool is_new = group != CONSEQUENCE;
        for (int j = 0; j < i; j++)
            is_new &= patch.at[j].group != group;
        const Patch rest = without_group(without_group(patch, group), CONSEQUENCE);
        if (is_new && rest.count > 0)
            APPEND(&smaller, with_formats(setup, rest));
    }
    return smaller;
}

Patch pruned(const TrialSetup *setup, Batch batch, Patch patch)
{
    TrialSetup patient = *setup;
    patient.deadline = now() + ANY_TIME;
    batch.patches = smaller_patches(setup, patch);
    batch.to_beat = (Outcome){.verdict = AC};
    const Outcomes outcomes = run_trials(&patient, batch);
    for (int i = 0; i < outcomes.count && i < batch.patches.count; i++)
        if (passes_all(outcomes.at[i]))
            return pruned(setup, batch, batch.patches.at[i]);
    return patch;
}

/* The kind of a warning is the flag at its end, or else its words. */
static const char *kind_of_warning(const char *message)
{
    const char *const flag = strstr(message, "[-W");
    return flag ? flag : without(message, "^.*warning: ");
}

static int count_warnings(const Program *program, const char *kind)
{
    int count = 0;
    for (int i = 0; i < program->messages.count; i++)
        count += strstr(program->messages.at[i], "warning: ") &&
                 equal(kind_of_warning(program->messages.at[i]), kind);
    return count;
}

/* Whether a message is about a line that the original has too. */
static bool is_about_old_line(const char *message, const Program *copy, const Program *original)
{
    const char *text = copy->source.text.at;
    for (long line = strtol(message + strcspn(message, ":") + 1, NULL, 10);
         line > 1 && strchr(text, '\n'); line--)
        text = strchr(text, '\n') + 1;
    return strstr(original->source.text.at, copy_of(text, strcspn(text, "\n")));
}

/* If the original did not compile, a warning about one of its own lines does not count as new. */
static bool has_new_warning(const Program *copy, const Program *original)
{
    for (int i = 0; i < copy->messages.count; i++) {
        const char *const message = copy->messages.at[i];
        if (!matches(message, ":[0-9]+:.* warning: "))
            continue;
        const char *const kind = kind_of_warning(message);
        const bool is_old =
            !succeeded(original->compilation) && is_about_old_line(message, copy, original);
        if (!is_old && count_warnings(copy, kind) > count_warnings(original, kind))
            return true;
    }
    return false;
}

static void check_ordinary_build(const ProofJob *job, int cores)
{
    const Submission *const original = job->setup->original;
    Submission copy =
        build_copy(job->setup, job->patch, ordinary_task(original->program.recipe), NULL);
    copy.cores = cores;
    job->proof->has_new_warning = has_new_warning(&copy.program, &original->program);
    if (succeeded(copy.program.compilation) && !job->proof->has_new_warning) {
        const Results results = run_inputs(&copy, job->inputs, 1);
        job->proof->passes = first_failed(results) == results.count;
        if (!job->proof->passes)
            job->proof->failed_at = first_failed(results);
    }
    remove_folder(copy.program.folder);
}

static void check_sanitized_build(const ProofJob *job)
{
    const Submission copy = build_copy(job->setup, job->patch, "sanitize", NULL);
    if (!succeeded(copy.program.compilation) || copy.program.missing)
        return;
    const Results results = run_inputs(&copy, job->inputs, 1);
    const Verdict verdict = results.at[results.count - 1].verdict;
    job->proof->is_undefined = verdict == WA || verdict == RE;
    job->proof->is_unchecked = verdict != AC && !job->proof->is_undefined;
    remove_folder(copy.program.folder);
}

static bool adds_sanitizers(const Submission *original)
{
    return has_task(original->program.source, "sanitize") && !original->program.recipe.is_sanitized;
}

static bool check_build(int number, const void *context)
{
    const ProofJob *const job = context;
    const Submission *const original = job->setup->original;
    if (number == 0)
        check_ordinary_build(job, adds_sanitizers(original) || way_outside(original->program.source)
                                      ? 1
                                      : count_cores());
    else
        check_sanitized_build(job);
    return true;
}

Proof prove(const TrialSetup *setup, Patch patch, Inputs inputs)
{
    const ProofJob job = {setup, patch, inputs, shared_memory(sizeof(Proof))};
    const bool has_two_builds = adds_sanitizers(setup->original);
    *job.proof = (Proof){.failed_at = NOWHERE, .is_unchecked = has_two_builds};
    job.proof->error = in_lanes(count_cores(), 1 + has_two_builds, check_build, &job);
    return *job.proof;
}

static bool passes_in_lane(int number, const void *context)
{
    (void)number;
    const ProofJob *const job = context;
    const Submission copy = build_copy(job->setup, job->patch,
                                       ordinary_task(job->setup->original->program.recipe), NULL);
    job->proof->passes = succeeded(copy.program.compilation) &&
                         count_passed(run_inputs(&copy, job->inputs, 1)) == job->inputs.count;
    return true;
}

bool only_switches_a_branch(const TrialSetup *setup, Batch batch, Inputs inputs)
{
    TrialSetup patient = *setup;
    patient.deadline = now() + ANY_TIME;
    const Patches switched = with_constant_conditions(setup->original->program.source, batch.base);
    batch.patches = switched;
    batch.to_beat = (Outcome){.verdict = AC};
    const Outcomes outcomes = run_trials(&patient, batch);
    Proof *const proof = shared_memory(sizeof *proof);
    for (int i = 0; i < outcomes.count && i < switched.count && !proof->passes; i++)
        if (passes_all(outcomes.at[i]))
            in_lanes(1, 1, passes_in_lane, &(ProofJob){setup, switched.at[i], inputs, proof});
    return proof->passes;
}
