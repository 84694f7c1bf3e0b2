#include "version.h"

#include "../base/files.h"
#include "../explain/findings.h"
#include "../explain/messages.h"
#include "edits/wording.h"

enum { MOST_WRONG = 6, LARGE_BYTES = 200000, MOST_ANSWERS = 12, SMALL_ANSWER = 10000 };

/* A lane fills this in, and leaves the files `tags`, `lines` and `output` in a folder. */
typedef struct {
    Outcome outcome;
    int64_t slowest;
    bool has_drafts, is_spaces;
} Examination;

typedef struct {
    const TrialSetup *setup;
    Batch batch;
    bool tries_drafts;
    const Judgement *judgement;
    const char *folder;
    Examination *result;
} ExaminationJob;

static const char *file_of(const ExaminationJob *job, const char *name)
{
    return format("%s/%s", job->folder, name);
}

static void write_lines(const ExaminationJob *job, const char *name, List lines)
{
    write_text(file_of(job, name), joined(lines, "\n"));
}

static List lines_of_warnings(const Program *program)
{
    List numbers = {0};
    const List warnings = pick_warnings(program);
    for (int i = 0; i < warnings.count; i++)
        add(&numbers, without(warnings.at[i], "^[^:]*:"));
    return numbers;
}

static void record_failure(const ExaminationJob *job, Result result)
{
    job->result->outcome = (Outcome){true, result.verdict, .distance = distance_of(result)};
    job->result->is_spaces = result.difference.only_spaces;
    job->result->slowest = result.run.time;
    if (result.verdict == WA)
        write_bytes(file_of(job, "output"), read_bytes(result.output));
}

/* Quick builds can be trusted only if this version's own quick build compiles, and fails too. */
static bool drafts_work(const ExaminationJob *job)
{
    const Submission draft = build_copy(job->setup, job->batch.base, NULL, job->batch.drafts);
    if (!succeeded(draft.program.compilation))
        return false;
    const Submission hurried = with_less_time(draft, job->setup->sample_time / 4);
    return run_input(&hurried, job->batch.first).verdict != AC;
}

static void examine_original(const ExaminationJob *job)
{
    const Judgement *const judgement = job->judgement;
    const Program *const program = &judgement->submission.program;
    write_lines(job, "tags", judgement->findings.tags);
    write_lines(job, "lines",
                judgement->shown ? lines_of_warnings(program) : lines_of_errors(program));
    if (judgement->shown)
        record_failure(job, judgement->shown->result);
    else
        job->result->outcome = (Outcome){true, CE, .distance = distance_of_errors(program)};
}

static void examine_copy(const ExaminationJob *job)
{
    const TrialSetup *const setup = job->setup;
    const char *const drafts = job->result->has_drafts ? job->batch.drafts : NULL;
    const Submission copy =
        build_copy(setup, job->batch.base, ordinary_task(setup->original->program.recipe), drafts);
    if (!succeeded(copy.program.compilation)) {
        job->result->outcome = (Outcome){true, CE, .distance = distance_of_errors(&copy.program)};
        write_lines(job, "lines", lines_of_errors(&copy.program));
        return;
    }
    const Submission hurried = with_less_time(copy, setup->sample_time);
    Input first = job->batch.first;
    Results results = run_inputs(&hurried, (Inputs){&first, 1}, 1);
    record_failure(job, results.at[0]);
    if (results.at[0].verdict == WA)
        add_results(&results, run_inputs(&hurried, setup->sample, MOST_WRONG));
    if (results.at[0].verdict != AC)
        write_lines(job, "tags", diagnose_runs(&hurried, results).tags);
    remove_folder(copy.program.folder);
}

static bool examine_in_lane(int number, const void *context)
{
    (void)number;
    const ExaminationJob *const job = context;
    end_at(job->setup->deadline);
    job->result->has_drafts = job->tries_drafts ? drafts_work(job) : job->batch.drafts != NULL;
    if (job->judgement)
        examine_original(job);
    else
        examine_copy(job);
    return true;
}

static const char *tidy_text(const char *path)
{
    Bytes text = read_bytes(path);
    tidy(&text);
    return text.at;
}

static FailureClues read_clues(const ExaminationJob *job, bool is_late)
{
    const Examination *const result = job->result;
    FailureClues clues = {split(read_text(file_of(job, "tags")), "\n"),
                          list_of(name_of(result->outcome.verdict), NULL),
                          .lines = split(read_text(file_of(job, "lines")), "\n")};
    if (result->outcome.verdict == WA && job->batch.first.answer) {
        clues.got = read_text(file_of(job, "output"));
        clues.expected = tidy_text(job->batch.first.answer);
    }
    if (clues.got && matches(clues.got, "(^|\n)-[0-9]") && !strchr(clues.expected, '-'))
        add(&clues.failure, "minus");
    if (clues.expected && decimals_in(clues.expected) > 0)
        add(&clues.failure, "decimals");
    if (result->is_spaces)
        add(&clues.failure, "spaces");
    if (is_late)
        add(&clues.failure, "late");
    const Inputs sample = job->setup->sample;
    for (int i = 0; i < sample.count && clues.answers.count < MOST_ANSWERS; i++)
        if (sample.at[i].answer && size_of_file(sample.at[i].answer) < SMALL_ANSWER)
            add(&clues.answers, tidy_text(sample.at[i].answer));
    return clues;
}

/* Some wrong edits never end, so a copy gets little more time than a right one should need. A large
 * input gets the whole limit, as reading it may take that long. */
static int64_t time_for_first(const ExaminationJob *job)
{
    const Examination *const result = job->result;
    const int64_t limit = job->setup->original->program.command.limits.time;
    if (size_of_file(job->batch.first.path) > LARGE_BYTES || result->outcome.verdict == CE)
        return limit;
    const bool is_endless = result->outcome.verdict != WA && result->slowest > limit / 20;
    return SECOND / 20 + (is_endless ? limit / 8 : 5 * result->slowest);
}

const char *examine(const TrialSetup *setup, EditTable table, Version *version,
                    const Judgement *judgement)
{
    const Submission *const original = setup->original;
    Batch *const batch = &version->batch;
    const bool tries_drafts = !batch->drafts && batch->to_beat.verdict != CE &&
                              has_task(original->program.source, "draft") &&
                              !original->program.recipe.is_sanitized;
    if (tries_drafts)
        batch->drafts = new_folder(original->program.folder);
    const ExaminationJob job = {setup,
                                *batch,
                                tries_drafts,
                                judgement,
                                new_folder(original->program.folder),
                                shared_memory(sizeof(Examination))};
    const char *const error = in_lanes(1, 1, examine_in_lane, &job);
    version->is_examined = true;
    if (!job.result->outcome.is_done)
        return error;
    batch->drafts = job.result->has_drafts ? batch->drafts : NULL;
    batch->first_time = time_for_first(&job);
    batch->to_beat.verdict = job.result->outcome.verdict;
    batch->to_beat.distance = job.result->outcome.distance;
    version->edits =
        list_edits(edited_source(setup, batch->base), original->problem->settings.modulus, table,
                   read_clues(&job, version->is_late), now() + (setup->deadline - now()) / 4);
    return error;
}
