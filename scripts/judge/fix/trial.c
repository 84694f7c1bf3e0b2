#include "trial.h"

#include "../base/files.h"
#include "../base/terminal.h"
#include "../explain/messages.h"
#include "../explain/outside.h"
#include "edits/alignment.h"

enum { MOST_WRONG = 3, HURRIED_OUTPUT = 4 << 20 };

typedef struct {
    const TrialSetup *setup;
    Batch batch;
    Outcome *outcomes;
    const Submission *drafts; /* all the copies, built at once; NULL if each has its own build */
} TrialJob;

bool passes_all(Outcome outcome)
{
    return outcome.ran_sample && outcome.verdict == AC && outcome.failed_at == NOWHERE;
}

static int merit_of(Verdict verdict)
{
    static const int merits[VERDICTS] = {
        [AC] = 3, [WA] = 2, [RE] = 1, [TLE] = 1, [MLE] = 1, [OLE] = 1};
    return merits[verdict];
}

bool is_nearer(Outcome outcome, Outcome other)
{
    if (outcome.verdict != other.verdict)
        return merit_of(outcome.verdict) > merit_of(other.verdict);
    return outcome.distance < other.distance;
}

int distance_of(Result result)
{
    if (result.verdict != WA || !result.input.answer)
        return 0;
    const Bytes got = read_bytes(result.output);
    Bytes expected = read_bytes(result.input.answer);
    tidy(&expected);
    const int distance = distance_between(got.at, expected.at);
    free(got.at);
    free(expected.at);
    return distance;
}

/* The distance shrinks as the first error moves down the file, and then as errors get fewer. */
int distance_of_errors(const Program *program)
{
    enum { PER_LINE = 100 };
    const List errors = lines_of_errors(program);
    int64_t lines = 2;
    for (size_t i = 0; i < program->source.text.size; i++)
        lines += program->source.text.at[i] == '\n';
    if (errors.count == 0)
        return 0;
    const int64_t lines_left = larger(lines - strtol(errors.at[0], NULL, 10), 0);
    return (int)(PER_LINE * lines_left + smaller(errors.count, PER_LINE - 1));
}

Source edited_source(const TrialSetup *setup, Patch patch)
{
    Source source = setup->original->program.source;
    source.text = patched(source.text, patch);
    return source;
}

static Submission build(const TrialSetup *setup, Patch patch, const char *task, const char *drafts)
{
    Submission copy = rebuild(setup->original, edited_source(setup, patch), task, drafts);
    if (!equal(task, "sanitize"))
        need_toolchain(&copy.program);
    copy.program.command.is_confined = setup->is_confined;
    return copy;
}

static Submission build_drafts(const TrialSetup *setup, Patch base, Patches patches,
                               const char *drafts)
{
    const char *const folder = format("%s/drafts", drafts);
    remove_folder(folder);
    make_folder(folder);
    for (int i = 0; i < patches.count; i++)
        write_bytes(format("%s/%d", folder, i), edited_source(setup, patches.at[i]).text);
    return build(setup, base, "draft", drafts);
}

/* Where copies cannot be confined, one that could write a file or start a command is not run. */
static Submission refused_if_unsafe(const TrialSetup *setup, Patch patch, Submission copy)
{
    if (!setup->is_confined && way_outside(edited_source(setup, patch)))
        copy.program.compilation.code = 1;
    return copy;
}

Submission build_copy(const TrialSetup *setup, Patch patch, const char *task, const char *drafts)
{
    if (!drafts)
        return refused_if_unsafe(setup, patch, build(setup, patch, task, NULL));
    Submission copy = build_drafts(setup, patch, (Patches){&patch, 1}, drafts);
    copy.program = draft_of(&copy.program, 0);
    return refused_if_unsafe(setup, patch, copy);
}

Submission with_less_time(Submission copy, int64_t time)
{
    Limits *const limits = &copy.program.command.limits;
    if (time < limits->time) {
        limits->time = time;
        limits->file_size = HURRIED_OUTPUT;
    }
    return copy;
}

static Outcome try_copy(const TrialSetup *setup, Batch batch, Submission copy)
{
    Outcome outcome = {.is_done = true, .verdict = AC, .failed_at = NOWHERE};
    if (!succeeded(copy.program.compilation)) {
        outcome.verdict = CE;
        outcome.distance = distance_of_errors(&copy.program);
        return outcome;
    }
    if (batch.first.path) {
        const Submission hurried = with_less_time(copy, batch.first_time);
        const Result result = run_input(&hurried, batch.first);
        outcome.verdict = result.verdict;
        outcome.distance = distance_of(result);
        if (outcome.verdict != AC && !is_nearer(outcome, batch.to_beat))
            return outcome;
    }
    const Submission hurried = with_less_time(copy, setup->sample_time);
    const Results results = run_inputs(&hurried, setup->sample, MOST_WRONG);
    outcome.ran_sample = true;
    outcome.passed = count_passed(results);
    if (first_failed(results) < results.count)
        outcome.failed_at = first_failed(results);
    return outcome;
}

static bool run_trial(int number, const void *context)
{
    const TrialJob *const job = context;
    const TrialSetup *const setup = job->setup;
    const Patch patch = job->batch.patches.at[number];
    Submission copy;
    if (job->drafts) {
        copy = *job->drafts;
        copy.program = draft_of(&copy.program, number);
        copy = refused_if_unsafe(setup, patch, copy);
    } else {
        copy = build_copy(setup, patch, ordinary_task(setup->original->program.recipe), NULL);
    }
    job->outcomes[number] = try_copy(setup, job->batch, copy);
    remove_folder(copy.program.folder);
    return !passes_all(job->outcomes[number]);
}

/* A batch runs in a lane of its own, so that the deadline can end all its processes. */
static bool run_batch(int number, const void *context)
{
    (void)number;
    TrialJob job = *(const TrialJob *)context;
    end_at(job.setup->deadline);
    Submission drafts = {0};
    if (job.batch.drafts) {
        drafts = build_drafts(job.setup, job.batch.base, job.batch.patches, job.batch.drafts);
        job.drafts = &drafts;
    }
    const char *const error = in_lanes(count_cores(), job.batch.patches.count, run_trial, &job);
    if (error)
        die(error);
    if (job.drafts)
        remove_folder(drafts.program.folder);
    return true;
}

Outcomes run_trials(const TrialSetup *setup, Batch batch)
{
    int count = batch.patches.count;
    const TrialJob job = {setup, batch, shared_memory((size_t)count * sizeof(Outcome)), NULL};
    const char *const error = count > 0 ? in_lanes(1, 1, run_batch, &job) : NULL;
    while (count > 0 && !job.outcomes[count - 1].is_done)
        count--;
    return (Outcomes){job.outcomes, count, error};
}

bool can_confine(const Places *places)
{
    const Command command = {list_of("sh", "-c", ":", NULL), .folder = places->scratch,
                             .limits = {10 * SECOND, COMPILE_MEGABYTES * MEGABYTE, 1},
                             .is_confined = true};
    const Runner runner = start_runner(places, command);
    const Run run = run_on(runner, "/dev/null", (List){0});
    stop_runner(runner);
    return succeeded(run);
}
