#include "stream.h"

#include "../base/files.h"
#include "../base/terminal.h"
#include "../problem/programs/reference.h"
#include "../problem/programs/validating.h"
#include "generator.h"

/* A batch grows while making and judging it takes no longer than BATCH_TIME. */
enum { BATCH_TIME = SECOND / 10, LEAST_BATCH = 4, LARGEST_BATCH = 128, BATCH_BYTES = 4 << 20 };

enum { LEAST_SEEDS = 10, SEEDS_FOR_AN_ANSWER = 30, MOST_MAKE_UP_ROUNDS = 10 };

/* The other stages may take this many times as long as the small inputs. */
enum { OVERTIME = 3, LEAST_AT_LIMIT = 4 };

struct Stream {
    const Problem *problem;
    Demand demand;
    int64_t began, batch_began;
    int batch_size;
    int round, next;  /* the number, in that round, of the input to make */
    const Plan *plan; /* of that round; NULL with a generator */
    bool is_whole;    /* the first round has every legal input, and none was left out */
    Set known;
    Printed printed;
    int new_in_round, legal, rejected;
    int at_limit, large_left_out; /* how many inputs at the limits were made, and large ones not */
    const char *first_objection;
};

Stream *start_stream(const Problem *problem, Demand demand, Inputs known)
{
    Stream *const stream = allocate(sizeof *stream);
    *stream = (Stream){problem, demand, .batch_size = LEAST_BATCH / 2};
    for (int i = 0; i < known.count; i++)
        put_in(&stream->known, hash_file(known.at[i].path));
    if (!problem->generator) {
        stream->plan = plan_inputs(problem->settings.format, demand.count, 0);
        stream->is_whole = covers_domain(stream->plan);
    }
    return stream;
}

static int64_t elapsed(const Stream *stream)
{
    return cpu_time() - stream->began;
}

/* However long it takes, the first round goes on until a few inputs at the limits have been run. */
static bool is_left_out(const Stream *stream, Stage stage)
{
    const Demand demand = stream->demand;
    if (stage == SMALL || stream->round > 0)
        return elapsed(stream) > demand.time;
    const bool may_stop = stage == SMALLEST || stream->at_limit >= LEAST_AT_LIMIT;
    return may_stop && !demand.drops_only_small && elapsed(stream) > OVERTIME * demand.time;
}

static int count_in_round(const Stream *stream)
{
    return stream->plan ? count_planned(stream->plan) : stream->demand.count;
}

static Inputs sample_batch(Stream *stream)
{
    Inputs inputs = {0};
    size_t bytes = 0;
    for (; stream->next < count_in_round(stream) && inputs.count < stream->batch_size &&
           bytes < BATCH_BYTES;
         stream->next++) {
        const Stage stage = stage_of(stream->plan, stream->next);
        const bool is_wanted = !is_left_out(stream, stream->is_whole ? SMALLEST : stage);
        const Bytes text = is_wanted ? sample_input(stream->plan, stream->next) : (Bytes){0};
        stream->is_whole &= is_wanted;
        stream->at_limit += is_wanted && stage == AT_LIMIT;
        stream->large_left_out += !is_wanted && stage >= GROWING && stream->round == 0;
        if (!text.at)
            continue;
        const int number = stream->round * stream->demand.count + stream->next + 1;
        Input input = new_input(stream->problem, format("%s-%d", stage_name(stage), number), text);
        input.origin = GENERATED;
        input.stage = stage;
        input.is_optional = stage <= SMALL;
        APPEND(&inputs, input);
        bytes += text.size;
        free(text.at);
    }
    return inputs;
}

static Inputs generate_batch(Stream *stream)
{
    if (stream->printed.seeds >= LEAST_SEEDS && is_left_out(stream, SMALL)) {
        stream->next = count_in_round(stream);
        return (Inputs){0};
    }
    const int count = (int)smaller(stream->batch_size, count_in_round(stream) - stream->next);
    stream->next += count;
    return run_generator(stream->problem, &stream->printed, count);
}

static Inputs without_repeats(Stream *stream, Inputs inputs)
{
    Inputs fresh = {0};
    for (int i = 0; i < inputs.count; i++) {
        const uint64_t hash = hash_file(inputs.at[i].path);
        inputs.at[i].is_extra = stream->round > 0 && stream->demand.fills_time;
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
        if (objections.at[i] && !stream->first_objection)
            stream->first_objection =
                format("%s, %s", occasion_of(stream->problem, inputs.at[i]), objections.at[i]);
        if (objections.at[i]) {
            remove(inputs.at[i].path);
        } else {
            const Input input = measured(stream->problem, inputs.at[i]);
            APPEND(&legal, input);
        }
    }
    stream->legal += legal.count;
    stream->rejected += inputs.count - legal.count;
    return legal;
}

/* Where a validator has rejected most inputs, further rounds make up for them. A round with nothing
 * new has used up a small domain. */
static bool needs_another_round(const Stream *stream)
{
    const bool is_short = stream->rejected > stream->legal &&
                          stream->legal < stream->demand.count &&
                          stream->round < MOST_MAKE_UP_ROUNDS;
    return (stream->demand.fills_time || is_short) && !stream->is_whole &&
           stream->new_in_round > 0 && elapsed(stream) <= stream->demand.time;
}

static void start_round(Stream *stream)
{
    stream->round++;
    stream->next = 0;
    stream->new_in_round = 0;
    if (stream->plan)
        stream->plan =
            plan_inputs(stream->problem->settings.format, stream->demand.count, stream->round);
}

static void resize_batch(Stream *stream)
{
    if (stream->began == 0)
        stream->began = cpu_time();
    const bool was_quick =
        stream->batch_began == 0 || cpu_time() - stream->batch_began < BATCH_TIME;
    const int size = was_quick ? 2 * stream->batch_size : stream->batch_size * 3 / 4;
    stream->batch_size = (int)larger(smaller(size, LARGEST_BATCH), LEAST_BATCH);
    stream->batch_began = cpu_time();
}

Inputs next_batch(Stream *stream)
{
    Inputs inputs = {0};
    while (inputs.count == 0) {
        resize_batch(stream);
        if (stream->next >= count_in_round(stream)) {
            if (!needs_another_round(stream))
                return inputs;
            start_round(stream);
        }
        inputs = stream->plan ? sample_batch(stream) : generate_batch(stream);
        inputs = without_illegal(stream, without_repeats(stream, inputs));
    }
    if (can_answer(stream->problem))
        answer_inputs(stream->problem, inputs, HASTY);
    if (stream->legal >= SEEDS_FOR_AN_ANSWER)
        need_some_answer(stream->problem);
    return inputs;
}

List review_stream(const Stream *stream)
{
    const Problem *const problem = stream->problem;
    List notes = problem->generator
                     ? check_seeding(problem, &stream->printed, stream->demand.is_fixed)
                     : list_of(note_on_limits(stream->plan), NULL);
    if (stream->rejected > 0 && stream->legal == 0)
        die(format("all %d generated inputs are illegal; make %s keep what the validator checks. "
                   "The first: %s",
                   stream->rejected,
                   problem->generator ? problem->contents.generator
                                      : problem->settings.format_origin,
                   stream->first_objection));
    if (stream->rejected > 0)
        add(&notes,
            format("%d of the %d generated inputs are illegal, and were not used. The first: %s",
                   stream->rejected, stream->rejected + stream->legal, stream->first_objection));
    if (stream->large_left_out > 0)
        add(&notes, format("Time ran out before %s; --stress=SECONDS allows more.",
                           several(stream->large_left_out, "more large input")));
    need_some_answer(problem);
    return notes;
}

bool has_given_every_input(const Stream *stream)
{
    return stream->is_whole;
}
