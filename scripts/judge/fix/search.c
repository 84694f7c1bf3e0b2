/* The user's file is the first version, and each version tries its edits in order. A copy that
 * comes nearer to passing becomes a new version. The nearer it came, the more of the trials it
 * gets. */
#include "search.h"

#include "../base/files.h"
#include "../base/hash.h"
#include "../base/terminal.h"
#include "version.h"

enum { DRAFTS_PER_CORE = 12, BUILDS_PER_CORE = 2, BYTES_PER_CORE = 50000, MOST_STEPS = 12 };
enum { LATE_INPUT = 12, SMALL_BYTES = 2000, LARGE_BYTES = 200000, FEW_INPUTS = 12 };

/* An ordinary build costs about as much as this many drafts. */
enum { BUILD_EFFORT = DRAFTS_PER_CORE / BUILDS_PER_CORE };

/* One fault is likelier than two, so a new version waits as if it had had this many trials. It does
 * not wait if its edit removed a habit, such as debug lines, which often hides a second fault. */
enum { HANDICAP = 72 };

/* After a fix that passed few inputs, the search tries EXTRA_TRIALS more edits. */
enum { EXTRA_TRIALS = 400, FAULT_COST = 12, GROUPS_PER_STEP = 1000 };

typedef struct {
    TrialSetup setup;
    EditTable table;
    Inputs inputs;
    struct {
        Version *at;
        int count;
    } versions;
    Set tried, proved; /* a hash of each source */
    int nonsense;      /* how often the original matches a `never` pattern */
    int last_trial;    /* where the search stops, once it has a fix */
    Found found;
} Search;

/* The sample is what a copy has to pass before it is judged in full. With few inputs it has them
 * all. Otherwise it has those at places 0, 1, 2, 3, 5, 7, 10 ..., and small ones with many
 * cases. */
static Inputs choose_sample(const Problem *problem, Inputs inputs)
{
    Inputs sample = {0};
    int dense = 0;
    for (int i = 0, next = 0; i < inputs.count; i++) {
        const int64_t bytes = size_of_file(inputs.at[i].path);
        const bool is_chosen =
            inputs.count <= FEW_INPUTS || (i == next && 4 * i < 3 * inputs.count);
        const bool is_dense = problem->settings.max_cases > 0 && dense < FEW_INPUTS &&
                              bytes < SMALL_BYTES && count_lines(inputs.at[i].path) > 20;
        dense += is_dense;
        if ((is_chosen && bytes < LARGE_BYTES) || is_dense)
            APPEND(&sample, inputs.at[i]);
        if (i == next)
            next += 1 + next / 3;
    }
    return sample;
}

static int place_among(Inputs inputs, Input input)
{
    int place = 0;
    while (place < inputs.count && !equal(inputs.at[place].path, input.path))
        place++;
    return place;
}

static bool is_nonsense(const Search *search, Patch patch)
{
    const Source source = edited_source(&search->setup, patch);
    const bool has_more = count_nonsense(source, search->table) > search->nonsense;
    free(source.text.at);
    return has_more;
}

/* The version that an edit would make of its parent. */
static Version child_of(const Search *search, const Version *parent, Edit edit)
{
    const bool is_known = edit.is_habit && contains(parent->habits, edit.slip);
    Version child = {.batch = parent->batch,
                     .faults = parent->faults + !is_known,
                     .steps = parent->steps + 1,
                     .effort = edit.is_habit ? 0 : HANDICAP,
                     .cost = parent->cost + edit.rank};
    add_all(&child.habits, parent->habits);
    if (edit.is_habit)
        add(&child.habits, edit.slip);
    Patch patch = {0};
    for (int i = 0; i < edit.patch.count; i++) {
        Splice splice = edit.patch.at[i];
        splice.slip = edit.slip;
        splice.group += child.steps * GROUPS_PER_STEP;
        APPEND(&patch, splice);
    }
    const Bytes source = search->setup.original->program.source.text;
    child.batch.base = with_formats(&search->setup, followed_by(source, parent->batch.base, patch));
    return child;
}

/* A child's weight grows with the share of its parent's failed inputs that it passes, and is 0 if
 * it gains nothing. A child that gets past an error or removes a habit is seldom an accident. */
static double weight_of(const Search *search, const Version *parent, Outcome outcome, bool is_habit)
{
    const Outcome before = parent->batch.to_beat;
    if (before.verdict == CE)
        return is_nearer(outcome, before) ? 2 : 0;
    if (!outcome.ran_sample || outcome.passed < before.passed)
        return 0;
    const double gain = (double)(outcome.passed - before.passed) /
                        (double)larger(search->setup.sample.count - before.passed, 1);
    double least = 1;
    if (before.verdict == WA && !is_habit)
        least = 0.1 * (before.distance - outcome.distance) / (double)larger(before.distance, 1);
    return least + 4 * gain * gain;
}

/* Accidental gains come in crowds, so each version with the same outcome halves the new weight. */
static void add_version(Search *search, Version version)
{
    const Outcome own = version.batch.to_beat;
    for (int i = 0; i < search->versions.count; i++) {
        const Version *const other = &search->versions.at[i];
        if (other->steps == version.steps && other->batch.to_beat.passed == own.passed &&
            other->batch.first.path == version.batch.first.path)
            version.weight /= 2;
    }
    const int place = place_among(search->inputs, version.batch.first);
    version.is_late |= place >= LATE_INPUT && place < search->inputs.count;
    const bool can_grow = version.faults < MOST_FAULTS || version.habits.count > 0;
    if (version.weight > 0 && can_grow && version.steps < MOST_STEPS &&
        !is_nonsense(search, version.batch.base))
        APPEND(&search->versions, version);
}

static void add_fix(Search *search, Version version, Proof proof)
{
    const Fix fix = {version.batch.base, proof, version.cost + FAULT_COST * version.faults};
    const bool is_sure = count_answered(search->inputs) >= ENOUGH_INPUTS;
    if (is_sure || search->found.fixes.count == 0)
        search->last_trial = is_sure ? 0 : search->found.tried + EXTRA_TRIALS;
    APPEND(&search->found.fixes, fix);
}

static uint64_t hash_of_copy(const Search *search, Patch patch)
{
    const Bytes text = edited_source(&search->setup, patch).text;
    const uint64_t hash = hash_bytes(0, text);
    free(text.at);
    return hash;
}

/* Judges in full a version that passes the sample. An input that it fails joins the sample. */
static void try_to_prove(Search *search, Version version)
{
    progress("checking an edit on all the inputs");
    Batch *const batch = &version.batch;
    if (is_nonsense(search, batch->base))
        return;
    batch->base = pruned(&search->setup, *batch, batch->base);
    if (is_in(&search->proved, hash_of_copy(search, batch->base)))
        return;
    put_in(&search->proved, hash_of_copy(search, batch->base));
    if (only_switches_a_branch(&search->setup, *batch, search->inputs))
        return;
    const Proof proof = prove(&search->setup, batch->base, search->inputs);
    search->found.error = proof.error;
    search->found.met_undefined |= proof.passes && proof.is_undefined;
    if (proof.passes && !proof.is_undefined && !proof.error)
        add_fix(search, version, proof);
    if (proof.failed_at == NOWHERE)
        return;
    batch->to_beat = (Outcome){.verdict = WA, .passed = search->setup.sample.count};
    batch->first = search->inputs.at[proof.failed_at];
    if (place_among(search->setup.sample, batch->first) == search->setup.sample.count)
        APPEND(&search->setup.sample, batch->first);
    version.weight = 4;
    add_version(search, version);
}

static void take_outcome(Search *search, const Version *parent, Version child, Outcome outcome,
                         bool is_habit)
{
    if (passes_all(outcome)) {
        try_to_prove(search, child);
        return;
    }
    child.weight =
        weight_of(search, parent, outcome, is_habit) * (parent->weight < 1 ? parent->weight : 1);
    child.batch.to_beat = outcome;
    if (outcome.verdict == AC) {
        child.batch.first = search->setup.sample.at[outcome.failed_at];
        child.batch.to_beat.verdict = WA;
    }
    add_version(search, child);
}

static bool is_over(const Search *search)
{
    return search->found.error ||
           (search->found.fixes.count > 0 && search->found.tried >= search->last_trial);
}

/* A long file gets small batches, so that some end before the time does. */
static int batch_size(const Search *search, const Version *version)
{
    const int64_t bytes = (int64_t)search->setup.original->program.source.text.size + 1;
    const int most = version->batch.drafts ? DRAFTS_PER_CORE : BUILDS_PER_CORE;
    return (int)larger(smaller(most, BYTES_PER_CORE / bytes), 1) * count_cores();
}

/* Tries a version's next few edits. Those that were not started are left for its next turn. */
static void take_turn(Search *search, int number)
{
    const Version version = search->versions.at[number];
    const int size = batch_size(search, &version);
    int *const places = allocate((size_t)size * sizeof *places);
    Batch batch = version.batch;
    Set chosen = {0};
    int next = version.next;
    for (;
         next < version.edits.count && batch.patches.count < size && now() < search->setup.deadline;
         next++) {
        const Version child = child_of(search, &version, version.edits.at[next]);
        const uint64_t hash = hash_of_copy(search, child.batch.base);
        if (child.faults <= MOST_FAULTS && !is_in(&search->tried, hash) && !is_in(&chosen, hash)) {
            put_in(&chosen, hash);
            places[batch.patches.count] = next;
            APPEND(&batch.patches, child.batch.base);
        }
    }
    const Outcomes outcomes = run_trials(&search->setup, batch);
    search->found.error = outcomes.error;
    Version *const stored = &search->versions.at[number];
    stored->next = outcomes.count < batch.patches.count ? places[outcomes.count] : next;
    stored->effort += outcomes.count * (version.batch.drafts ? 1 : BUILD_EFFORT);
    for (int i = 0; i < outcomes.count && !is_over(search); i++) {
        const Edit edit = version.edits.at[places[i]];
        put_in(&search->tried, hash_of_copy(search, batch.patches.at[i]));
        search->found.tried += outcomes.at[i].is_done;
        if (outcomes.at[i].is_done &&
            (outcomes.at[i].ran_sample || version.batch.to_beat.verdict == CE))
            take_outcome(search, &version, child_of(search, &version, edit), outcomes.at[i],
                         edit.is_habit);
    }
    free(places);
}

/* The version with the fewest trials for its weight, or NOWHERE if none has an edit left. An edit
 * that a finding points to goes first. */
static int next_version(const Search *search)
{
    enum { STRONG_CLUE = -15 };
    int best = NOWHERE;
    double least = 0;
    for (int i = 0; i < search->versions.count; i++) {
        const Version *const version = &search->versions.at[i];
        if (version->is_examined && version->next == version->edits.count)
            continue;
        const bool has_clue =
            version->is_examined && version->edits.at[version->next].rank < STRONG_CLUE;
        const double cost =
            ((has_clue ? 0 : version->effort) + 2 * DRAFTS_PER_CORE) / version->weight;
        if (best == NOWHERE || cost < least) {
            best = i;
            least = cost;
        }
    }
    return best;
}

/* The user's own file. Its judgement already tells how much of the sample it passes. */
static Version first_version(Search *search, const Judgement *judgement)
{
    Inputs *const sample = &search->setup.sample;
    Version version = {
        .batch = {.first = judgement->shown ? judgement->shown->result.input : search->inputs.at[0],
                  .to_beat = {.verdict = judgement->verdict}},
        .weight = 1};
    const int failed = first_failed(judgement->results);
    for (int i = 0; i < failed; i++)
        version.batch.to_beat.passed +=
            place_among(*sample, judgement->results.at[i].input) < sample->count;
    version.is_late = judgement->shown && (failed >= LATE_INPUT || judgement->tests->is_given);
    if (place_among(*sample, version.batch.first) == sample->count)
        APPEND(sample, version.batch.first);
    return version;
}

/* A copy's time for one input of the sample, which goes by the original's slowest finished run. */
static int64_t time_for_sample(const Judgement *judgement)
{
    const int64_t limit = judgement->submission.program.command.limits.time;
    int64_t slowest = 0;
    for (int i = 0; i < judgement->results.count; i++)
        if (succeeded(judgement->results.at[i].run))
            slowest = larger(slowest, judgement->results.at[i].run.time);
    return limit / 4 + 5 * slowest;
}

Found search(const Judgement *judgement, EditTable table, Inputs inputs, bool is_confined,
             int64_t time)
{
    const Submission *const original = &judgement->submission;
    const int64_t deadline = now() + time;
    progress("searching for a fix");
    Search search = {{original, is_confined, choose_sample(original->problem, inputs),
                      time_for_sample(judgement), deadline},
                     table,
                     inputs,
                     .nonsense = count_nonsense(original->program.source, table)};
    put_in(&search.tried, hash_of_copy(&search, (Patch){0}));
    const Version first = first_version(&search, judgement);
    APPEND(&search.versions, first);
    while (!is_over(&search)) {
        const int number = next_version(&search);
        search.found.is_out_of_time = now() >= deadline;
        if (number == NOWHERE || search.found.is_out_of_time)
            break;
        progress(format("searching for a fix: %d edits tried, %" PRId64 " s left",
                        search.found.tried, (deadline - now()) / SECOND));
        Version *const version = &search.versions.at[number];
        if (version->is_examined)
            take_turn(&search, number);
        else
            search.found.error =
                examine(&search.setup, table, version, number == 0 ? judgement : NULL);
    }
    return search.found;
}
