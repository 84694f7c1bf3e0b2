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
    const Setting *setting;
    Batch batch;
    bool tries_drafts;
    const Judgement *judgement;
    const char *folder;
    Examination *result;
} Work;

static const char *file_of(const Work *work, const char *name)
{
    return format("%s/%s", work->folder, name);
}

static void write_lines(const Work *work, const char *name, List lines)
{
    write_text(file_of(work, name), joined(lines, "\n"));
}

static List lines_of_warnings(const Program *program)
{
    List numbers = {0};
    const List warnings = pick_warnings(program);
    for (int i = 0; i < warnings.count; i++)
        add(&numbers, without(warnings.at[i], "^[^:]*:"));
    return numbers;
}

static void record_failure(const Work *work, Result result)
{
    work->result->outcome = (Outcome){true, result.verdict, .distance = distance_of(result)};
    work->result->is_spaces = result.difference.only_spaces;
    work->result->slowest = result.run.time;
    if (result.verdict == WA)
        write_bytes(file_of(work, "output"), read_bytes(result.output));
}

/* Drafts are of use only if the draft of this version builds, and fails as well. */
static bool drafts_work(const Work *work)
{
    const Submission draft = build_copy(work->setting, work->batch.base, NULL, work->batch.drafts);
    if (!succeeded(draft.program.compilation))
        return false;
    const Submission hurried = in_a_hurry(draft, work->setting->sample_time / 4);
    return run_input(&hurried, work->batch.first).verdict != AC;
}

static void examine_original(const Work *work)
{
    const Judgement *const judgement = work->judgement;
    const Program *const program = &judgement->submission.program;
    write_lines(work, "tags", judgement->findings.tags);
    write_lines(work, "lines",
                judgement->shown ? lines_of_warnings(program) : lines_of_errors(program));
    if (judgement->shown)
        record_failure(work, judgement->shown->result);
    else
        work->result->outcome = (Outcome){true, CE, .distance = distance_of_errors(program)};
}

static void examine_copy(const Work *work)
{
    const Setting *const setting = work->setting;
    const char *const drafts = work->result->has_drafts ? work->batch.drafts : NULL;
    const Submission copy = build_copy(setting, work->batch.base,
                                       ordinary_task(setting->original->program.recipe), drafts);
    if (!succeeded(copy.program.compilation)) {
        work->result->outcome = (Outcome){true, CE, .distance = distance_of_errors(&copy.program)};
        write_lines(work, "lines", lines_of_errors(&copy.program));
        return;
    }
    const Submission hurried = in_a_hurry(copy, setting->sample_time);
    Input first = work->batch.first;
    Results results = run_inputs(&hurried, (Inputs){&first, 1}, 1);
    record_failure(work, results.at[0]);
    if (results.at[0].verdict == WA)
        add_results(&results, run_inputs(&hurried, setting->sample, MOST_WRONG));
    if (results.at[0].verdict != AC)
        write_lines(work, "tags", diagnose_runs(&hurried, results).tags);
    remove_folder(copy.program.folder);
}

static bool examine_in_lane(int number, const void *context)
{
    (void)number;
    const Work *const work = context;
    end_at(work->setting->deadline);
    work->result->has_drafts = work->tries_drafts ? drafts_work(work) : work->batch.drafts != NULL;
    if (work->judgement)
        examine_original(work);
    else
        examine_copy(work);
    return true;
}

static const char *tidy_text(const char *path)
{
    Bytes text = read_bytes(path);
    tidy(&text);
    return text.at;
}

static Clues read_clues(const Work *work, bool is_late)
{
    const Examination *const result = work->result;
    Clues clues = {split(read_text(file_of(work, "tags")), "\n"),
                   list_of(name_of(result->outcome.verdict), NULL),
                   .lines = split(read_text(file_of(work, "lines")), "\n")};
    if (result->outcome.verdict == WA && work->batch.first.answer) {
        clues.got = read_text(file_of(work, "output"));
        clues.expected = tidy_text(work->batch.first.answer);
    }
    if (clues.got && matches(clues.got, "(^|\n)-[0-9]") && !strchr(clues.expected, '-'))
        add(&clues.failure, "minus");
    if (clues.expected && decimals_in(clues.expected) > 0)
        add(&clues.failure, "decimals");
    if (result->is_spaces)
        add(&clues.failure, "spaces");
    if (is_late)
        add(&clues.failure, "late");
    const Inputs sample = work->setting->sample;
    for (int i = 0; i < sample.count && clues.answers.count < MOST_ANSWERS; i++)
        if (sample.at[i].answer && size_of_file(sample.at[i].answer) < SMALL_ANSWER)
            add(&clues.answers, tidy_text(sample.at[i].answer));
    return clues;
}

/* Most wrong edits fail at once, but some never end, so a copy gets little more time than a right
 * one should need. That is far below the limit if the fault is slowness, unless it is reading. */
static int64_t time_for_first(const Work *work)
{
    const Examination *const result = work->result;
    const int64_t limit = work->setting->original->program.command.limits.time;
    if (size_of_file(work->batch.first.path) > LARGE_BYTES || result->outcome.verdict == CE)
        return limit;
    const bool is_endless = result->outcome.verdict != WA && result->slowest > limit / 20;
    return SECOND / 20 + (is_endless ? limit / 8 : 5 * result->slowest);
}

const char *examine(const Setting *setting, EditTable table, Version *version,
                    const Judgement *judgement)
{
    const Submission *const original = setting->original;
    Batch *const batch = &version->batch;
    const bool tries_drafts = !batch->drafts && batch->to_beat.verdict != CE &&
                              has_task(original->program.source, "draft") &&
                              !original->program.recipe.is_sanitized;
    if (tries_drafts)
        batch->drafts = new_folder(original->program.folder);
    const Work work = {setting,
                       *batch,
                       tries_drafts,
                       judgement,
                       new_folder(original->program.folder),
                       shared_memory(sizeof(Examination))};
    const char *const error = in_lanes(1, 1, examine_in_lane, &work);
    version->is_examined = true;
    if (!work.result->outcome.is_done)
        return error;
    batch->drafts = work.result->has_drafts ? batch->drafts : NULL;
    batch->first_time = time_for_first(&work);
    batch->to_beat.verdict = work.result->outcome.verdict;
    batch->to_beat.distance = work.result->outcome.distance;
    version->edits =
        list_edits(edited_source(setting, batch->base), original->problem->settings.modulus, table,
                   read_clues(&work, version->is_late), now() + (setting->deadline - now()) / 4);
    return error;
}
