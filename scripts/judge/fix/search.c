/* A *lead* is a patch that is not enough, with an input that it fails. The file as it stands is the
 * first. Each lead tries the moves in an order of its own. One that gets further through the
 * sample becomes a new lead, and the leads share the time by how much further they got. */
#include "search.h"

#include "../findings.h"
#include "../process.h"
#include "../terminal.h"
#include "moves.h"

enum { TRIALS_PER_CORE = 12, LATE_INPUT = 12, SMALL_BYTES = 2000, LARGE_BYTES = 200000 };

/* How many ranks a move gains by a finding, and by the look of the failure. */
enum { FINDING_BONUS = 20, FAILURE_BONUS = 10 };

typedef struct {
    Trial trial; /* its patch, and the input that it fails */
    int depth, passed;
    double promise;
    int *order;
    int next; /* the place in the order of the next move to try */
    int head_start;
} Lead;

typedef struct {
    Lab lab;
    List inputs;
    Moves moves;
    const char *findings;
    Lead *leads;
    int lead_count;
    List tried; /* a fingerprint of each source */
    Found found;
} Search;

/* Ever more widely spaced among the smaller inputs, and then any later one that has many cases and
 * is still small, since that covers much in one run. */
static List choose_sample(const Problem *problem, List inputs)
{
    List sample = {0};
    for (int i = 0, next = 0; i < inputs.count; i++) {
        const char *const path = input_file(inputs.at[i]);
        const int64_t bytes = size_of_file(path);
        const bool is_due = i == next && 4 * i < 3 * inputs.count;
        const bool is_dense =
            problem->max_cases > 0 && bytes < SMALL_BYTES && count_lines(path) > 20;
        if ((is_due && bytes < LARGE_BYTES) || is_dense)
            add(&sample, inputs.at[i]);
        if (i == next)
            next += 1 + next / 3;
    }
    return sample;
}

/* Most wrong edits fail at once, but some never end, so the gate allows little more than a right
 * one should need. That is far below the limit if the fault is slowness, unless it is reading. */
static int64_t time_for_gate(const Search *search, const char *gate, Outcome failure)
{
    const int64_t limit = search->lab.original->command.limits.time;
    int64_t time = SECOND / 20 + (failure.verdict == TLE ? limit / 8 : 10 * failure.slowest);
    if (size_of_file(input_file(gate)) > LARGE_BYTES)
        time = limit;
    return time < limit ? time : limit;
}

static int place_among(List inputs, const char *input)
{
    int place = 0;
    while (place < inputs.count && !equal(inputs.at[place], input))
        place++;
    return place;
}

static const char *describe_failure(Outcome failure, bool is_late)
{
    return format("%s%s%s%s", name_of(failure.verdict), failure.is_spaces ? " spaces" : "",
                  failure.is_negative ? " minus" : "", is_late ? " late" : "");
}

/* By rank, and within a rank by the order of the table and then of the source. */
static Lead with_order(Lead lead, Moves moves, const char *findings, const char *failure)
{
    int *const ranks = allocate((size_t)moves.count * sizeof *ranks);
    for (int i = 0, bonus = 0; i < moves.count; i++) {
        const char *const signs = moves.at[i].signs;
        if (i == 0 || signs != moves.at[i - 1].signs) {
            bonus = matches(failure, signs) ? FAILURE_BONUS : 0;
            bonus = matches(findings, signs) ? FINDING_BONUS : bonus;
            if (bonus == 0 && strstr(signs, "late"))
                bonus = -FAILURE_BONUS / 2; /* small inputs have small numbers */
        }
        ranks[i] = moves.at[i].rank - bonus;
        lead.head_start += bonus == FINDING_BONUS && lead.depth == 0 && moves.at[i].rank <= 4;
    }
    lead.order = allocate((size_t)moves.count * sizeof *lead.order);
    for (int rank = -FINDING_BONUS, placed = 0; placed < moves.count; rank++)
        for (int i = 0; i < moves.count; i++)
            if (ranks[i] == rank)
                lead.order[placed++] = i;
    free(ranks);
    return lead;
}

static void add_lead(Search *search, Lead lead, Outcome failure, bool is_late)
{
    lead.trial.gate_time = time_for_gate(search, lead.trial.gate, failure);
    search->leads = grown(search->leads, search->lead_count, sizeof lead);
    search->leads[search->lead_count++] =
        with_order(lead, search->moves, search->findings, describe_failure(failure, is_late));
}

/* Its promise grows with the share that it gains of what its parent failed. Many accidents look
 * alike, so each lead that has got just as far halves it. */
static void follow(Search *search, Lead parent, Patch patch, Outcome outcome, const char *failed)
{
    if (outcome.passed <= parent.passed || parent.depth + 1 == MOST_EDITS)
        return;
    const double gain =
        (double)(outcome.passed - parent.passed) / (search->lab.sample.count - parent.passed);
    Lead lead = {
        {patch, .gate = failed}, parent.depth + 1, outcome.passed, .promise = 4 * gain * gain};
    for (int i = 0; i < search->lead_count; i++)
        if (search->leads[i].passed == lead.passed && equal(search->leads[i].trial.gate, failed))
            lead.promise /= 2;
    add_lead(search, lead, outcome, place_among(search->inputs, failed) >= LATE_INPUT);
}

/* For a patch that passes the sample. If the proof fails, the sample learns from it. */
static void try_to_prove(Search *search, Lead parent, Patch patch)
{
    progress("checking an edit on all the inputs");
    patch = pruned(&search->lab, patch);
    if (size_of_patch(patch) > MOST_EDITS)
        return;
    const Proof proof = prove(&search->lab, patch, search->inputs);
    search->found.met_undefined |= proof.is_undefined;
    if (passes_all(proof.outcome) && !proof.is_undefined) {
        search->found.patch = patch;
        search->found.proof = proof;
    } else if (proof.outcome.builds && proof.outcome.failed_at != NOWHERE) {
        Outcome outcome = proof.outcome;
        const char *const failed = search->inputs.at[outcome.failed_at];
        outcome.passed = search->lab.sample.count;
        if (!contains(search->lab.sample, failed))
            add(&search->lab.sample, failed);
        follow(search, parent, patch, outcome, failed);
    }
}

/* The lead that has had the least for its promise, or NOWHERE if all have run out of moves. */
static int next_lead(const Search *search, int batch_size)
{
    int best = NOWHERE;
    double least = 0;
    for (int i = 0; i < search->lead_count; i++) {
        const Lead *const lead = &search->leads[i];
        const double cost = (lead->next + batch_size - lead->head_start) / lead->promise;
        if (lead->next < search->moves.count && (best == NOWHERE || cost < least)) {
            best = i;
            least = cost;
        }
    }
    return best;
}

/* FNV-1a. */
static const char *fingerprint_of(const Search *search, Patch patch)
{
    const Bytes source = patched(search->lab.original->entry.source, patch);
    uint64_t hash = 0xCBF29CE484222325;
    for (size_t i = 0; i < source.size; i++)
        hash = (hash ^ (unsigned char)source.at[i]) * 0x100000001B3;
    free(source.at);
    return format("%" PRIx64, hash);
}

/* Tries a lead's next few moves. Those that were not started are left for its next turn. */
static void take_turn(Search *search, int number, int batch_size)
{
    const Lead lead = search->leads[number];
    Trial *const trials = allocate((size_t)batch_size * sizeof *trials);
    int *const places = allocate((size_t)batch_size * sizeof *places);
    List prints = {0};
    int count = 0, next = lead.next;
    for (; next < search->moves.count && count < batch_size; next++) {
        const Patch patch = with_patch(lead.trial.patch, search->moves.at[lead.order[next]].patch);
        const char *const print = has_conflict(patch) ? NULL : fingerprint_of(search, patch);
        if (!print || contains(search->tried, print) || contains(prints, print))
            continue;
        add(&prints, print);
        places[count] = next;
        trials[count++] = (Trial){patch, lead.trial.gate, lead.trial.gate_time};
    }
    const Outcomes outcomes = run_trials(&search->lab, trials, count);
    search->leads[number].next = outcomes.count < count ? places[outcomes.count] : next;
    add_all(&search->tried, (List){prints.at, outcomes.count});
    for (int i = 0; i < outcomes.count; i++) {
        const Outcome outcome = outcomes.at[i];
        const bool is_open = search->found.patch.count == 0;
        search->found.tried += outcome.is_done;
        if (is_open && passes_all(outcome))
            try_to_prove(search, lead, trials[i].patch);
        else if (is_open && outcome.passes_gate)
            follow(search, lead, trials[i].patch, outcome,
                   search->lab.sample.at[outcome.failed_at]);
    }
    free(trials);
    free(places);
}

/* Drafts are of use only if the draft of the file as it stands builds, and fails as well. */
static void add_first_lead(Search *search, const Judgement *judgement)
{
    Lab *const lab = &search->lab;
    const Outcome failure = outcome_of(judgement->results);
    const char *const gate = judgement->shown->result.input;
    const Trial unedited = {{0}, gate, time_for_gate(search, gate, failure)};
    if (equal(lab->task, "draft")) {
        const Outcome draft = run_trials(lab, &unedited, 1).at[0];
        if (!draft.builds || draft.passes_gate)
            lab->task = "build";
    }
    add(&search->tried, fingerprint_of(search, unedited.patch));

    /* Judging it has shown what it passes of the sample, unless that was on the user's input. */
    int passed = 0;
    for (int i = 0; i < failure.failed_at; i++)
        passed += contains(lab->sample, judgement->results.at[i].input);
    add(&lab->sample, gate);
    const Lead lead = {unedited, .passed = passed, .promise = 1};
    add_lead(search, lead, failure,
             failure.failed_at >= LATE_INPUT || lab->original->options->input);
}

Found search(const Judgement *judgement, const Code *code, List inputs)
{
    const Submission *const original = &judgement->submission;
    const Options *const options = original->options;
    const bool has_drafts = has_task(original->entry, "draft") && !options->sanitize;
    const int64_t deadline = now() + options->fix.value;
    progress("searching for a fix");
    Search search = {.lab = {original, has_drafts ? "draft" : ordinary_task(options),
                             new_folder(original->desk), choose_sample(original->problem, inputs),
                             deadline},
                     .inputs = inputs,
                     .moves = list_moves(original->problem->root, original->entry.language, code),
                     .findings = joined(headlines_of(judgement->findings), "; ")};
    add_first_lead(&search, judgement);

    const int batch_size = TRIALS_PER_CORE * count_cores();
    while (search.found.patch.count == 0) {
        const int lead = next_lead(&search, batch_size);
        search.found.is_out_of_time = now() >= deadline;
        if (lead == NOWHERE || search.found.is_out_of_time)
            break;
        progress(format("searching for a fix: %d edits tried, %" PRId64 " s left",
                        search.found.tried, (deadline - now()) / SECOND));
        take_turn(&search, lead, batch_size);
    }
    return search.found;
}
