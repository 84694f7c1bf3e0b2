#include "stream.h"

#include "../base/files.h"
#include "../base/hash.h"
#include "../base/terminal.h"
#include "../problem/programs/reference.h"
#include "../problem/programs/validating.h"
#include "generator.h"

/* A batch grows while making and judging it takes no longer than this. */
enum { BATCH_TIME = SECOND / 10, LARGEST_BATCH = 128, LARGEST_COSTLY_BATCH = 4 };

enum { LEAST_SEEDS = 10 };

struct Stream {
    const Problem *problem;
    Demand demand;
    int64_t began, batch_began;
    int batch_size;
    int round, next;  /* the number, in that round, of the input to make */
    const Plan *plan; /* of that round; NULL with a generator */
    Set known, made;
    Yield yield;
    int new_in_round, offered, rejected, answered;
    const char *first_objection;
};

Stream *start_stream(const Problem *problem, Demand demand, Inputs known)
{
    Stream *const stream = allocate(sizeof *stream);
    *stream = (Stream){problem, demand, .batch_size = 2};
    for (int i = 0; i < known.count; i++)
        put_in(&stream->known, hash_file(known.at[i].path));
    if (!problem->generator)
        stream->plan = plan_inputs(problem->settings.format, demand.count, 0);
    return stream;
}

static int64_t elapsed(const Stream *stream)
{
    return now() - stream->began;
}

/* The smallest inputs get half of the time, so that a slow program still meets large values. */
static bool is_left_out(const Stream *stream, Stage stage)
{
    const Demand demand = stream->demand;
    if (stage == SMALLEST)
        return !demand.keeps_smallest && elapsed(stream) > demand.time / 2;
    return (stage == SMALL || stream->round > 0) && elapsed(stream) > demand.time;
}

static int first_seed(const Stream *stream)
{
    return 1 + stream->round * stream->demand.count;
}

static int count_in_round(const Stream *stream)
{
    return stream->plan ? count_planned(stream->plan) : stream->demand.count;
}

static Inputs sample_batch(Stream *stream)
{
    Inputs inputs = {0};
    int size = stream->batch_size;
    for (; stream->next < count_in_round(stream) && inputs.count < size; stream->next++) {
        const Stage stage = stage_of(stream->plan, stream->next);
        const Bytes text =
            is_left_out(stream, stage) ? (Bytes){0} : sample_input(stream->plan, stream->next);
        if (!text.at)
            continue;
        const char *const name = format("seed-%d", first_seed(stream) + stream->next);
        Input input = new_input(stream->problem, name, text);
        input.origin = GENERATED;
        input.is_optional = stage <= SMALL;
        APPEND(&inputs, input);
        free(text.at);
        if (!input.is_optional)
            size = (int)smaller(size, LARGEST_COSTLY_BATCH);
    }
    return inputs;
}

/* A blank input is taken for one only once the generator has shown that it prints. */
static Inputs generate_batch(Stream *stream)
{
    Yield *const yield = &stream->yield;
    Inputs inputs = {0};
    if (yield->seeds >= LEAST_SEEDS && is_left_out(stream, SMALL)) {
        stream->next = count_in_round(stream);
        return inputs;
    }
    const int count = (int)smaller(stream->batch_size, count_in_round(stream) - stream->next);
    const Inputs made = run_generator(stream->problem, first_seed(stream) + stream->next, count);
    stream->next += count;
    for (int i = 0; i < count; i++, yield->seeds++) {
        const uint64_t hash = hash_file(made.at[i].path);
        if (yield->seeds < LENGTH(yield->first_hashes))
            yield->first_hashes[yield->seeds] = hash;
        put_in(&stream->made, hash);
        const bool has_text = !is_blank(made.at[i].path);
        yield->has_printed |= has_text;
        if (has_text || (yield->has_printed && !misfit_of(stream->problem, made.at[i].path)))
            APPEND(&inputs, made.at[i]);
    }
    yield->different = (int)stream->made.count;
    need_output(stream->problem, *yield);
    return inputs;
}

static Inputs without_repeats(Stream *stream, Inputs inputs)
{
    Inputs fresh = {0};
    for (int i = 0; i < inputs.count; i++) {
        const uint64_t hash = hash_file(inputs.at[i].path);
        inputs.at[i].is_extra = stream->round > 0;
        if (is_in(&stream->known, hash))
            remove(inputs.at[i].path);
        else
            APPEND(&fresh, inputs.at[i]);
        put_in(&stream->known, hash);
    }
    stream->new_in_round += fresh.count;
    return fresh;
}

static Inputs without_illegal(Stream *stream, Inputs inputs)
{
    Inputs legal = {0};
    const List objections = objections_to(stream->problem, inputs);
    for (int i = 0; i < inputs.count; i++) {
        if (!objections.at[i])
            APPEND(&legal, inputs.at[i]);
        else if (!stream->first_objection)
            stream->first_objection =
                format("%s, %s", occasion_of(stream->problem, inputs.at[i]), objections.at[i]);
    }
    stream->offered += inputs.count;
    stream->rejected += inputs.count - legal.count;
    return legal;
}

/* Gives whether there is more to make. A round with nothing new has used up a small domain. */
static bool go_on(Stream *stream)
{
    if (stream->next < count_in_round(stream))
        return true;
    if (!stream->demand.has_rounds || stream->new_in_round == 0 ||
        elapsed(stream) > stream->demand.time)
        return false;
    stream->round++;
    stream->next = 0;
    stream->new_in_round = 0;
    if (stream->plan)
        stream->plan =
            plan_inputs(stream->problem->settings.format, stream->demand.count, stream->round);
    return true;
}

static void resize_batch(Stream *stream)
{
    if (stream->began == 0)
        stream->began = now();
    const bool was_quick = stream->batch_began == 0 || now() - stream->batch_began < BATCH_TIME;
    const int size = was_quick ? 2 * stream->batch_size : stream->batch_size * 3 / 4;
    stream->batch_size = (int)larger(smaller(size, LARGEST_BATCH), 4);
    stream->batch_began = now();
}

Inputs next_batch(Stream *stream)
{
    Inputs inputs = {0};
    while (inputs.count == 0) {
        resize_batch(stream);
        const bool has_more = go_on(stream);
        if (!has_more)
            return inputs;
        inputs = stream->plan ? sample_batch(stream) : generate_batch(stream);
        inputs = without_illegal(stream, without_repeats(stream, inputs));
    }
    answer_inputs(stream->problem, inputs, HASTY);
    stream->answered += count_answered(inputs);
    return inputs;
}

List review_stream(const Stream *stream)
{
    enum { LEAST_LEGAL_SHARE = 20 };
    const Problem *const problem = stream->problem;
    List notes = problem->generator ? check_seeding(problem, stream->yield, stream->demand.is_fixed)
                                    : list_of(note_on_limits(stream->plan), NULL);
    const int legal = stream->offered - stream->rejected;
    if (legal * LEAST_LEGAL_SHARE < stream->offered)
        die(format("%d of the %d generated inputs are illegal; make %s keep what the validator "
                   "checks. The first: %s",
                   stream->rejected, stream->offered,
                   problem->generator ? problem->contents.generator
                                      : problem->settings.format_origin,
                   stream->first_objection));
    if (stream->rejected > 0)
        add(&notes,
            format("%d of the %d generated inputs are illegal, and were not used. The first: %s",
                   stream->rejected, stream->offered, stream->first_objection));
    if (legal > 0 && stream->answered == 0)
        die(format("the problem's %s answered no generated input; %s. Make the inputs smaller%s",
                   program_of(problem->reference->hasty)->source.path,
                   problem->reference->first_miss,
                   problem->contents.is_brute ? ", or call it reference.* for more time" : ""));
    if (stream->answered > LEAST_SEEDS && may_ignore_input(problem))
        die(format("the problem's %s gave the same answer to every input, and it opens a file; it "
                   "has to read stdin",
                   program_of(problem->reference->hasty)->source.path));
    return notes;
}
