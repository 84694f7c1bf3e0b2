/* Draws the fields in order. At a dead end, such as a broken promise, the repetition is drawn again
 * more freely. If that keeps failing, the whole input is drawn again, smaller. */
#include "sampling.h"

#include "../../base/hash.h"
#include "../data/expression.h"

#include "../promises/comparison.h"

#include "../promises/promise.h"

#include "../kinds/names.h"
#include "drawing.h"
#include "sizes.h"

enum { INPUT_TRIES = 24, ROUND_TRIES = 200 };

static bool sample_field(Sampler *sampler, const Field *field, const Round *round);

static bool sample_children(Sampler *sampler, const Field *field, int64_t head, const Round *round)
{
    bool is_made = true;
    for (const Field *child = field + 1; child < field->end && is_made; child = child->end)
        if (is_taken(child, head))
            is_made = sample_field(sampler, child, round);
    return is_made;
}

/* A group that is being made. */
typedef struct {
    const Field *group;
    Proposals *proposals; /* for each of its promises */
    int promises;         /* how many it has, or 0 in an estimate */
    int ways;             /* 2 if each row of proposals is an edge, to be tried both ways round */
    int64_t next;         /* counts those ways */
    Set hashes;           /* of its repetitions so far, by each promise that bars repeats */
    Bookmark *row_start;
} OpenGroup;

/* Gives the fields their heads from the next row of proposals. Once the rows run out, it leaves the
 * fields to chance and gives false. */
static bool take_proposals(Sampler *sampler, const OpenGroup *open)
{
    const int64_t row = open->next / open->ways;
    bool has_any = false;
    for (int i = 0; i < open->promises; i++) {
        const Proposals rows = open->proposals[i];
        const bool is_turned =
            open->next % open->ways == 1 && open->group->promises.at[i].needs & NEEDS_GRAPH;
        for (int j = 0; j < rows.fields.count; j++)
            sampler->fields[rows.fields.at[j]->id].proposed =
                row < rows.count ? rows.at[row * rows.fields.count + (j ^ is_turned)] : UNDEFINED;
        has_any |= row < rows.count;
    }
    return has_any;
}

/* False if a promise finds that the repetition repeats an earlier one. The hashes are stored only
 * in the second lap, when every promise has agreed. */
static bool claim_row(Sampler *sampler, OpenGroup *open)
{
    for (int i = 0; i < 2 * open->promises; i++) {
        const Promise *const promise = &open->group->promises.at[i % open->promises];
        if (!promise->kind->hash_row)
            continue;
        const uint64_t hash = hash_number(
            promise->kind->hash_row(promise, sampler->value, open->row_start), i % open->promises);
        if (i >= open->promises)
            put_in(&open->hashes, hash);
        else if (is_in(&open->hashes, hash))
            return give_up_on(sampler, promise->text);
    }
    return true;
}

/* Retries multiply in nested groups, so sampling stops once it has wasted 20 times the input. */
static bool is_hopeless(const Sampler *sampler)
{
    return sampler->wasted_bytes > 20000 + 20 * sampler->most_bytes ||
           sampler->wasted_bytes > 4 * FULL_ROOM;
}

static bool sample_round(Sampler *sampler, OpenGroup *open, Round round)
{
    const Field *const group = open->group;
    const int64_t bytes = sampler->bytes;
    set_bookmark(open->row_start, sampler->value, group);
    for (int tries = 0; tries < (group->parent ? ROUND_TRIES : 1) && !is_hopeless(sampler);) {
        const bool is_proposed = take_proposals(sampler, open);
        const bool is_made = spend_bytes(sampler, sampler->fields[group->id].round_bytes) &&
                             sample_children(sampler, group, 0, &round) && claim_row(sampler, open);
        if (is_made) {
            open->next += open->ways - open->next % open->ways;
            return true;
        }
        return_to_bookmark(open->row_start, sampler->value, group);
        sampler->wasted_bytes = capped_sum(sampler->wasted_bytes, 4 + sampler->bytes - bytes);
        sampler->bytes = bytes;
        open->next++;
        tries += !is_proposed;
        round.tries += !is_proposed;
        round.radius = capped_product(round.radius, is_proposed ? 1 : 2);
    }
    return false;
}

/* How much of a sum one repetition may use, in percent of an even share. In a shape such as "all
 * equal" it is 100, and in a random input it varies. */
static int64_t share_in_percent(Sampler *sampler)
{
    const ValueStyle style = sampler->spec.style;
    if (sampler->is_estimate || (style != SPREAD && style != MIXED))
        return 100;
    return random_within(&sampler->state, (Interval){0, style == MIXED ? 600 : 200});
}

static bool sample_rounds(Sampler *sampler, OpenGroup *open, const Round *outer)
{
    Value *const value = sampler->value;
    const Field *const group = open->group;
    const int64_t count = latest_head(value, group), bytes = sampler->bytes;
    const Goals goals = goals_of_group(outer->goals, value, group);
    Round round = {0, count, outer->radius, .tries = outer->tries, .goals = goals};
    for (int i = 0; i < open->promises; i++)
        if (group->promises.at[i].kind->hash_row)
            round.radius =
                larger(round.radius, count); /* or there would be too few different values */
    for (; round.place < count; round.place++) {
        const int64_t later = count - round.place - 1;
        column_of(value, group)->repetition = round.place + 1;
        round.ceiling = sampler->bytes + (outer->ceiling - sampler->bytes) / (later + 1);
        if (group->shares.count > 0)
            round.goals = goals_of_round(goals, value, group, later, share_in_percent(sampler));
        const bool is_made = sample_round(sampler, open, round);
        if (!is_made && (open->hashes.count > 0 || open->ways > 1))
            sampler->shortage = (Shortage){counter_of(group), round.place};
        if (!is_made)
            return false;
        if (sampler->is_estimate)
            return spend_bytes(sampler, capped_product(sampler->bytes - bytes, later));
    }
    const Condition *const broken = check_totals(value, group);
    return !broken || give_up_on(sampler, broken->text);
}

static bool sample_group(Sampler *sampler, const Field *group, const Round *outer)
{
    const bool has_count = sample_head(sampler, group, outer);
    if (!has_count)
        return false;
    if (latest_head(sampler->value, group) > FULL_ROOM && !sampler->is_estimate)
        return spend_bytes(sampler, BEYOND);
    start_totals(sampler->value, group);
    const int promises = sampler->is_estimate ? 0 : group->promises.count;
    Bookmark row_start;
    OpenGroup open = {group, allocate((size_t)promises * sizeof(Proposals)), promises,
                      needs_of(group) & NEEDS_GRAPH ? 2 : 1, .row_start = &row_start};
    for (int i = 0; i < promises; i++) {
        const Promise *const promise = &group->promises.at[i];
        InputSpec spec = sampler->spec;
        if (promise->keys.count > 0)
            spec.style = sampler->fields[promise->keys.at[0]->id].style;
        if (promise->kind->propose)
            open.proposals[i] =
                promise->kind->propose(promise, sampler->value, spec, &sampler->state);
    }
    const bool is_made = sample_rounds(sampler, &open, outer);
    open.next = BEYOND;
    take_proposals(sampler, &open); /* past the last row, so no proposal is left for next time */
    for (int i = 0; i < promises; i++)
        free(open.proposals[i].at);
    free(open.proposals);
    free(open.hashes.slots);
    return is_made;
}

/* One promise may undo another's work, so they are checked after all have finished. */
static bool finish_promises(Sampler *sampler, const Field *field)
{
    const Promise *const promises = field->promises.at;
    for (int i = 0; i < field->promises.count; i++)
        if (promises[i].kind->finish)
            promises[i].kind->finish(&promises[i], sampler->value, sampler->spec, &sampler->state);
    for (int i = 0; i < field->promises.count; i++) {
        char *const cause = promises[i].kind->finish
                                ? promises[i].kind->check(&promises[i], sampler->value).cause
                                : NULL;
        free(cause);
        if (cause)
            return give_up_on(sampler, promises[i].text);
    }
    return true;
}

static bool sample_by_kind(Sampler *sampler, const Field *field, const Round *round)
{
    switch (field->kind) {
    case NUMBER:
        return sample_head(sampler, field, round);
    case LONG_NUMBER:
        return sample_long_number(sampler, field, round);
    case WORD:
        return sample_word(sampler, field, round);
    case GROUP:
        return sample_group(sampler, field, round);
    case CHOICE:
        add_head(sampler->value, field, draw_among(sampler, field, field->range, round));
        return sample_children(sampler, field, latest_head(sampler->value, field), round);
    default:
        return true;
    }
}

static bool sample_field(Sampler *sampler, const Field *field, const Round *round)
{
    const bool has_room = spend_bytes(sampler, sampler->fields[field->id].bytes);
    const bool is_made = has_room && sample_by_kind(sampler, field, round) &&
                         (sampler->is_estimate || finish_promises(sampler, field));
    if (!is_made)
        return false;
    const Condition *const broken = check_field(sampler->value, field);
    return !broken || give_up_on(sampler, broken->text);
}

/* A style such as RISING is meant for lists. Beside lists, a single number such as k is drawn as
 * its highest or at random. A choice is mostly random, so that every alternative comes. */
static ValueStyle style_for(const Format *format, const Field *field, InputSpec spec,
                            uint64_t *state)
{
    const ValueStyle style = spec.style;
    if (field->kind == CHOICE && style != RISING && style != ALTERNATING)
        return style == MIXED && one_in(state, 4) ? RISING : SPREAD;
    if (style == MIXED)
        return one_in(state, 2) ? SPREAD : (ValueStyle)random_up_to(state, MIXED - 1);
    const bool stands_alone = !is_in_list(format, field);
    const bool is_extreme = style == HIGHEST || style == LOWEST;
    if (stands_alone && !is_extreme && spec.sizing != UP_TO_CAP && has_inner_sizes(format))
        return one_in(state, 2) ? HIGHEST : SPREAD;
    return style;
}

/* One try at an input. It gives the sampler back, with a value that is NULL if the try failed. */
static Sampler sample_once(const Format *format, Sampler sampler)
{
    uint64_t *const state = &sampler.state;
    sampler.value = new_value(format);
    sampler.fields = allocate((size_t)format->count * sizeof(FieldStyle));
    /* Most fields share their favourite values, so that a query can ask for a value in a list. */
    sampler.favourites = random_up_to(state, UINT32_MAX);
    if (!sampler.is_estimate && sampler.halvings == 0)
        sampler.shared_names = count_shared_names(format, sampler.spec, sampler.favourites);
    for (const Field *field = format->at; field < format->at->end; field++) {
        const ValueStyle style = style_for(format, field, sampler.spec, state);
        const uint64_t favourites =
            one_in(state, 3) ? random_up_to(state, UINT32_MAX) : sampler.favourites;
        sampler.fields[field->id] =
            (FieldStyle){style, favourites, bytes_of_head(field), bytes_of_round(field), UNDEFINED};
    }
    const Round whole = {0, 1, sampler.spec.radius, sampler.spec.room, .tries = 0};
    const bool is_made = sample_field(&sampler, format->at, &whole);
    free(sampler.fields);
    if (!is_made) {
        free_value(sampler.value);
        sampler.value = NULL;
    }
    return sampler;
}

/* It frees the value, before reading makes another. The `at` is NULL if the text is not legal. */
static Bytes legal_text(const Format *format, Value *value)
{
    const Bytes text = write_value(format, value);
    free_value(value);
    Value *const legal = legal_value(format, text.at);
    if (!legal) {
        free(text.at);
        return (Bytes){0};
    }
    free_value(legal);
    return text;
}

Bytes sample_text(const Format *format, InputSpec spec, const char **obstacle)
{
    Bytes text = {0};
    Shortage shortage = {0};
    for (int tries = 0; tries < INPUT_TRIES && !text.at; tries++) {
        const Sampler sampler =
            sample_once(format, (Sampler){.spec = spec,
                                          .state = hash_number(spec.seed, tries),
                                          .halvings = tries / 2,
                                          .shortage = shortage});
        *obstacle = sampler.value ? "the promises" : sampler.obstacle;
        if (sampler.value)
            text = legal_text(format, sampler.value);
        shortage = sampler.shortage;
        spec.style = tries > 0 ? MIXED : spec.style;
    }
    return text;
}

Estimate estimate_input(const Format *format, Sizing sizing, const Field *focus)
{
    const InputSpec spec = {sizing, SPREAD, .radius = BEYOND, .focus = focus};
    const Sampler sampler = sample_once(format, (Sampler){.spec = spec, .is_estimate = true});
    free_value(sampler.value);
    return (Estimate){sampler.bytes, sampler.is_squeezed};
}
