/* Fields are drawn in order. A constraint steers each number clear of a dead end. Where one is met
 * all the same, the repetition is drawn again with more freedom, and at last the whole input. */
#include "sampling.h"

#include "../../base/hash.h"
#include "../data/expression.h"
#include "../data/rows.h"
#include "../promises/comparison.h"
#include "../promises/graph.h"
#include "../promises/once.h"
#include "../promises/promise.h"

#include "drawing.h"
#include "names.h"
#include "proposals.h"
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
    int needs;
    Proposals proposals;
    int64_t next; /* proposal; an edge counts twice, as it is tried both ways round */
    Set rows;     /* if they have to be distinct */
    Bookmark bookmark;
} OpenGroup;

static int ways_round(const OpenGroup *open)
{
    return open->needs & NEEDS_GRAPH ? 2 : 1;
}

/* Gives the group's numbers the next proposal. False if none is left, and they are free. */
static bool propose(Sampler *sampler, const OpenGroup *open)
{
    const Proposals proposals = open->proposals;
    const int64_t row = open->next / ways_round(open), turn = open->next % ways_round(open);
    for (int i = 0; i < proposals.width; i++) {
        const Field *const field =
            open->needs & NEEDS_GRAPH ? end_of_edge(open->group, i) : number_in(open->group, i);
        sampler->fields[field->id].proposed =
            row < proposals.count ? proposals.at[row * proposals.width + (i ^ turn)] : UNDEFINED;
    }
    return row < proposals.count;
}

/* False if the same row has come before. */
static bool claim_row(Sampler *sampler, OpenGroup *open)
{
    uint64_t hash = 0;
    for (const Field *field = open->group + 1; field < open->group->end; field++) {
        const Column *const column = column_of(sampler->value, field);
        for (int64_t i = open->bookmark.counts[field->id]; i < column->count; i++)
            hash = hash_number(hash, column->at[i]);
    }
    if (is_in(&open->rows, hash))
        return give_up_on(sampler, "{distinct}");
    put_in(&open->rows, hash);
    return true;
}

/* Tries multiply in groups within groups, so their waste is held in step with the input. */
static bool is_hopeless(const Sampler *sampler)
{
    return sampler->wasted_bytes > 20000 + 20 * sampler->most_bytes ||
           sampler->wasted_bytes > 4 * FULL_ROOM;
}

static bool sample_round(Sampler *sampler, OpenGroup *open, Round round)
{
    const Field *const group = open->group;
    const int64_t bytes = sampler->bytes;
    set_bookmark(&open->bookmark, sampler->value, group);
    for (int tries = 0; tries < (group->parent ? ROUND_TRIES : 1) && !is_hopeless(sampler);) {
        const bool is_proposed = propose(sampler, open);
        bool is_made = sample_children(sampler, group, 0, &round);
        if (is_made && open->needs & NEEDS_DISTINCT)
            is_made = claim_row(sampler, open);
        if (is_made) {
            open->next += ways_round(open) - open->next % ways_round(open);
            /* An empty repetition has a cost too, so that their number is bounded. */
            return spend_bytes(sampler, bytes == sampler->bytes ? 1 : 0);
        }
        return_to_bookmark(&open->bookmark, sampler->value, group);
        sampler->wasted_bytes = capped_sum(sampler->wasted_bytes, 4 + sampler->bytes - bytes);
        sampler->bytes = bytes;
        open->next++;
        tries += !is_proposed;
        round.tries += !is_proposed;
        round.radius = capped_product(round.radius, is_proposed ? 1 : 2);
    }
    return false;
}

/* Of a total, against an even share. A shape divides it evenly, and chance does not. */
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
    if (open->needs & NEEDS_DISTINCT)
        round.radius = larger(round.radius, count);
    for (; round.place < count; round.place++) {
        const int64_t later = count - round.place - 1;
        column_of(value, group)->repetition = round.place + 1;
        round.ceiling = sampler->bytes + (outer->ceiling - sampler->bytes) / (later + 1);
        if (group->shares.count > 0)
            round.goals = goals_of_round(goals, value, group, later, share_in_percent(sampler));
        const bool is_made = sample_round(sampler, open, round);
        if (!is_made && open->proposals.count > 0)
            sampler->shortage = (Shortage){group->max->field, round.place};
        if (!is_made)
            return false;
        if (sampler->is_estimate)
            return spend_bytes(sampler, capped_product(sampler->bytes - bytes, later));
    }
    const Condition *const broken = check_totals(value, group);
    return !broken || give_up_on(sampler, broken->text);
}

static void sort_latest(const Value *value, const Field *group)
{
    const ListRows rows = latest_rows(value, group);
    int64_t *const order = sorted_order(&rows);
    reorder_rows(&rows, order);
    free(order);
    free_list_rows(rows);
}

static Proposals proposals_for(Sampler *sampler, const Field *group, int needs)
{
    const Field *const first = number_in(group, 0);
    if (needs & NEEDS_GRAPH)
        return propose_edges(sampler->value, group, sampler->spec, &sampler->state);
    if (needs & NEEDS_DISTINCT && first)
        return propose_all_rows(sampler->value, group, sampler->fields[first->id].style,
                                sampler->spec.style, &sampler->state);
    return (Proposals){0};
}

static bool sample_group(Sampler *sampler, const Field *group, const Round *outer)
{
    const int64_t count = defined_bounds(group, sampler->value).high;
    if (count < 0)
        return give_up_on(sampler, group->name);
    if (count > FULL_ROOM && !sampler->is_estimate)
        return spend_bytes(sampler, BEYOND);
    add_head(sampler->value, group, count);
    start_totals(sampler->value, group);
    OpenGroup open; /* its bookmark is large, and is not worth clearing */
    open.group = group;
    open.needs = sampler->is_estimate ? 0 : needs_of(group);
    open.proposals = proposals_for(sampler, group, open.needs);
    open.next = 0;
    open.rows = (Set){0};
    const bool is_made = sample_rounds(sampler, &open, outer);
    open.proposals.count = 0;
    propose(sampler, &open); /* frees the numbers, for the next time that the group comes */
    free(open.proposals.at);
    free(open.rows.slots);
    if (is_made && open.needs & NEEDS_ONCE) {
        const bool has_room =
            place_once(sampler->value, group, sampler->spec.is_tidy, &sampler->state);
        if (!has_room)
            return give_up_on(sampler, "{once}");
    }
    if (is_made && open.needs & NEEDS_SORTED)
        sort_latest(sampler->value, group);
    return is_made;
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
    const bool is_made = has_room && sample_by_kind(sampler, field, round);
    if (!is_made)
        return false;
    const Condition *const broken = check_field(sampler->value, field);
    return !broken || give_up_on(sampler, broken->text);
}

/* A shape is for lists. A number that stands by itself beside them is large, or anything. */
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

/* It takes a sampler with only its settings, and gives it back with a value, or else with NULL. */
static Sampler sample_once(const Format *format, Sampler sampler)
{
    uint64_t *const state = &sampler.state;
    sampler.value = new_value(format);
    sampler.fields = allocate((size_t)format->count * sizeof(FieldStyle));
    /* Fields with one favourites have the same favourite values, as a query and a list should. */
    sampler.favourites = random_up_to(state, UINT32_MAX);
    if (!sampler.is_estimate && sampler.halvings == 0)
        sampler.shared_names = count_shared_names(format, sampler.spec, sampler.favourites);
    for (const Field *field = format->at; field < format->at->end; field++) {
        const ValueStyle style = style_for(format, field, sampler.spec, state);
        const uint64_t favourites =
            one_in(state, 3) ? random_up_to(state, UINT32_MAX) : sampler.favourites;
        sampler.fields[field->id] =
            (FieldStyle){style, favourites, bytes_of_head(field), UNDEFINED};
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

Estimate estimate_input(const Format *format, InputSpec spec)
{
    const Sampler sampler = sample_once(format, (Sampler){.spec = spec, .is_estimate = true});
    free_value(sampler.value);
    return (Estimate){sampler.bytes, sampler.is_squeezed};
}
