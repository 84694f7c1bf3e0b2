/* Fields are drawn in order. A guide steers each number clear of a dead end. Where one is met all
 * the same, the repetition is drawn again with more freedom, and at last the whole input. */
#include "sampling.h"

#include "../base/hash.h"
#include "comparison.h"
#include "expression.h"
#include "guiding.h"
#include "kind.h"
#include "promise.h"
#include "proposals.h"
#include "reading.h"
#include "rows.h"
#include "sizes.h"
#include "styles.h"

enum { INPUT_TRIES = 24, ROUND_TRIES = 200, REDRAWS = 3 };

/* How one field is drawn, throughout an input. */
typedef struct {
    ValueStyle style;
    uint64_t habit;
    int64_t bytes;    /* of a head */
    int64_t proposed; /* the head that it must have now, or UNDEFINED */
} Manner;

/* A count that asked for more distinct rows than there were. */
typedef struct {
    const Field *count;
    int64_t rows;
} Shortage;

typedef struct {
    Value *value;
    Recipe recipe;
    uint64_t state;
    Manner *manners; /* by the id of the field */
    int halvings;    /* of the counts of groups, after whole inputs have failed */

    Shortage shortage; /* from an earlier try */
    bool is_sketch;    /* one repetition stands for all of a group's */
    bool is_starved;   /* a promise has kept a size far below its limit */
    int64_t bytes, most_bytes, wasted_bytes;
    const char *obstacle;
} Sampler;

/* What a repetition is given. */
typedef struct {
    int64_t place, places;
    int64_t reach;
    int64_t ceiling; /* on the input's bytes by its end */
    int tries;       /* that have failed */
    Goals goals;
} Round;

static bool sample_field(Sampler *sampler, const Field *field, const Round *round);

static bool give_up(Sampler *sampler, const char *obstacle)
{
    sampler->obstacle = obstacle;
    return false;
}

static ValueStyle style_now(Sampler *sampler, const Field *field, const Round *round)
{
    const ValueStyle style = sampler->manners[field->id].style;
    if (round->tries > 0)
        return SPREAD;
    const bool has_exceptions = sampler->recipe.style == MIXED || field->kind == CHOICE;
    if (has_exceptions && one_in(&sampler->state, 8))
        return style == SPREAD ? SPECIAL : SPREAD;
    return style;
}

static int64_t draw_among(Sampler *sampler, const Field *field, Interval values, const Round *round)
{
    const Wish wish = {style_now(sampler, field, round),  values,   round->place, round->places,
                       sampler->manners[field->id].habit, field->id};
    return draw_in_style(wish, &sampler->state);
}

static int64_t draw_size(Sampler *sampler, const Field *field, Interval bounds, const Round *round)
{
    int64_t size =
        wish_for_size(sampler->value->format, field, bounds, sampler->recipe, &sampler->state);
    if (field == sampler->shortage.count)
        size = held_within(bounds, smaller(size, sampler->shortage.rows));
    if (field->kind == NUMBER && field->is_count && sampler->recipe.sizing != UP_TO_CAP)
        size = held_within(bounds, size / ((int64_t)1 << sampler->halvings));
    if (round->tries == 0)
        return size;
    const Interval sizes = {bounds.low, held_within(bounds, capped_sum(size, round->tries))};
    return random_within(&sampler->state, sizes);
}

/* A number that another bounds, such as a vertex, is already in scale with the input. */
static int64_t draw_head(Sampler *sampler, const Field *field, Interval bounds, const Round *round)
{
    if (field->is_size)
        return draw_size(sampler, field, bounds, round);
    const bool is_in_scale = field->max->kind != CONSTANT;
    return draw_among(sampler, field, is_in_scale ? bounds : within_reach(bounds, round->reach),
                      round);
}

/* For a number, or the length of a word. */
static bool sample_head(Sampler *sampler, const Field *field, const Round *round)
{
    Value *const value = sampler->value;
    const Interval bounds = defined_bounds(field, value);
    const int64_t proposed = sampler->manners[field->id].proposed;
    if (bounds.low > bounds.high || (proposed != UNDEFINED && !is_within(bounds, proposed)))
        return give_up(sampler, field->name);
    if (proposed != UNDEFINED) {
        add_head(value, field, proposed);
        return true;
    }
    add_head(value, field, draw_head(sampler, field, bounds, round));
    if (field->is_count && !sampler->is_sketch)
        fit_size(value, field, bounds.low, round->ceiling - sampler->bytes);
    if (field->guides.count == 0)
        return true;
    /* Following a guide ends at its edge, so a value first has a few more chances. */
    for (int i = 0; i < REDRAWS && !field->is_size && missed_guide(value, field, &round->goals);
         i++)
        *latest_place(value, field) = draw_head(sampler, field, bounds, round);
    const int64_t wish = latest_head(value, field);
    follow_guides(value, field, bounds, &round->goals);
    sampler->is_starved |= field->is_size && latest_head(value, field) < wish / 8;
    const Comparison *const missed = missed_guide(value, field, &round->goals);
    return !missed || give_up(sampler, missed->text);
}

static bool spend(Sampler *sampler, int64_t bytes)
{
    sampler->bytes = capped_sum(sampler->bytes, bytes);
    if (sampler->bytes > 2 * FULL_ROOM && !sampler->is_sketch)
        return give_up(sampler, "the limit of 72 MB on an input");
    sampler->most_bytes = larger(sampler->most_bytes, smaller(sampler->bytes, 2 * FULL_ROOM));
    return true;
}

static bool sample_letters(Sampler *sampler, const Field *word, const Round *round)
{
    const Field *const letter = word + 1;
    Round inner = *round;
    inner.places = latest_head(sampler->value, word);
    if (!spend(sampler, capped_product(inner.places, bytes_of_head(letter))))
        return false;
    const Interval letters = within_reach(letter->range, round->reach);
    for (inner.place = 0; inner.place < inner.places && !sampler->is_sketch; inner.place++)
        add_head(sampler->value, letter, draw_among(sampler, letter, letters, &inner));
    return true;
}

/* The style picks an offset from the simplest number. With no limit on the reach, an offset that is
 * neither tiny nor a bound stands for any number at all. */
static bool sample_long_number(Sampler *sampler, const Field *field, const Round *round)
{
    const Interval offsets = {field->range.low < 0 ? -round->reach : 0,
                              field->range.high > 0 ? round->reach : 0};
    const int64_t offset = draw_among(sampler, field, offsets, round);
    const bool is_any = round->reach == BEYOND && imaxabs(offset) > 1 && !is_beyond(offset);
    return add_long_number(sampler->value, field, offset, is_any ? &sampler->state : NULL) ||
           give_up(sampler, field->name);
}

static bool sample_children(Sampler *sampler, const Field *field, int64_t head, const Round *round)
{
    for (const Field *child = field + 1; child < field->end; child = child->end)
        if (is_taken(child, head) && !sample_field(sampler, child, round))
            return false;
    return true;
}

/* A group in the making. */
typedef struct {
    const Field *group;
    int needs;
    Proposals proposals;
    int64_t next; /* proposal; an edge counts twice, as it is tried both ways round */
    Set rows;     /* if they have to be distinct */
    Bookmark bookmark;
} Making;

static int ways_round(const Making *making)
{
    return making->needs & NEEDS_GRAPH ? 2 : 1;
}

/* Gives the group's numbers the next proposal. False if none is left, and they are free. */
static bool propose(Sampler *sampler, const Making *making)
{
    const Proposals proposals = making->proposals;
    const int64_t row = making->next / ways_round(making), turn = making->next % ways_round(making);
    for (int i = 0; i < proposals.width; i++)
        sampler->manners[number_in(making->group, i)->id].proposed =
            row < proposals.count ? proposals.at[row * proposals.width + (i ^ turn)] : UNDEFINED;
    return row < proposals.count;
}

static bool is_new_row(Sampler *sampler, Making *making)
{
    uint64_t hash = 0;
    for (const Field *field = making->group + 1; field < making->group->end; field++) {
        const Column *const column = column_of(sampler->value, field);
        for (int64_t i = making->bookmark.counts[field->id]; i < column->count; i++)
            hash = hash_number(hash, column->at[i]);
    }
    if (is_in(&making->rows, hash))
        return give_up(sampler, "{distinct}");
    put_in(&making->rows, hash);
    return true;
}

static bool is_hopeless(const Sampler *sampler)
{
    return sampler->wasted_bytes > 20000 + 20 * sampler->most_bytes ||
           sampler->wasted_bytes > 4 * FULL_ROOM;
}

static bool sample_round(Sampler *sampler, Making *making, Round round)
{
    const Field *const group = making->group;
    const int64_t bytes = sampler->bytes;
    set_bookmark(&making->bookmark, sampler->value, group);
    for (int tries = 0; tries < (group->parent ? ROUND_TRIES : 1) && !is_hopeless(sampler);) {
        const bool is_proposed = propose(sampler, making);
        if (sample_children(sampler, group, 0, &round) &&
            (!(making->needs & NEEDS_DISTINCT) || is_new_row(sampler, making))) {
            making->next += ways_round(making) - making->next % ways_round(making);
            return spend(sampler, bytes == sampler->bytes);
        }
        return_to_bookmark(&making->bookmark, sampler->value, group);
        sampler->wasted_bytes = capped_sum(sampler->wasted_bytes, 4 + sampler->bytes - bytes);
        sampler->bytes = bytes;
        making->next++;
        tries += !is_proposed;
        round.tries += !is_proposed;
        round.reach = capped_product(round.reach, is_proposed ? 1 : 2);
    }
    return false;
}

/* Of a total, against an even share. A shape divides it evenly, and chance does not. */
static int64_t share_in_percent(Sampler *sampler)
{
    const ValueStyle style = sampler->recipe.style;
    if (sampler->is_sketch || (style != SPREAD && style != MIXED))
        return 100;
    return random_within(&sampler->state, (Interval){0, style == MIXED ? 600 : 200});
}

static bool sample_rounds(Sampler *sampler, Making *making, const Round *outer)
{
    Value *const value = sampler->value;
    const Field *const group = making->group;
    const int64_t count = latest_head(value, group), bytes = sampler->bytes;
    const Goals goals = goals_of_group(outer->goals, value, group);
    Round round = {0, count, outer->reach, .tries = outer->tries, .goals = goals};
    if (making->needs & NEEDS_DISTINCT)
        round.reach = larger(round.reach, count);
    for (; round.place < count; round.place++) {
        const int64_t later = count - round.place - 1;
        column_of(value, group)->repetition = round.place + 1;
        round.ceiling = sampler->bytes + (outer->ceiling - sampler->bytes) / (later + 1);
        if (group->shares.count > 0)
            round.goals = goals_of_round(goals, value, group, later, share_in_percent(sampler));
        const bool is_made = sample_round(sampler, making, round);
        if (!is_made && making->proposals.count > 0)
            sampler->shortage = (Shortage){group->max->field, round.place};
        if (!is_made)
            return false;
        if (sampler->is_sketch)
            return spend(sampler, capped_product(sampler->bytes - bytes, later));
    }
    const Comparison *const broken = check_totals(value, group);
    return !broken || give_up(sampler, broken->text);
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
        return propose_edges(sampler->value, group, sampler->recipe, &sampler->state);
    if (needs & NEEDS_DISTINCT && first)
        return propose_all_rows(sampler->value, group, sampler->manners[first->id].style,
                                &sampler->state);
    return (Proposals){0};
}

static bool sample_group(Sampler *sampler, const Field *group, const Round *outer)
{
    const int64_t count = defined_bounds(group, sampler->value).high;
    if (count < 0)
        return give_up(sampler, group->name);
    if (count > FULL_ROOM && !sampler->is_sketch)
        return spend(sampler, BEYOND);
    add_head(sampler->value, group, count);
    start_totals(sampler->value, group);
    Making making; /* its bookmark is large, and is not worth clearing */
    making.group = group;
    making.needs = sampler->is_sketch ? 0 : needs_of(group);
    making.proposals = proposals_for(sampler, group, making.needs);
    making.next = 0;
    making.rows = (Set){0};
    const bool is_made = sample_rounds(sampler, &making, outer);
    making.proposals.count = 0;
    propose(sampler, &making);
    free(making.proposals.at);
    free(making.rows.slots);
    if (is_made && making.needs & NEEDS_SORTED)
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
        return sample_head(sampler, field, round) && sample_letters(sampler, field, round);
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
    if (!spend(sampler, sampler->manners[field->id].bytes) ||
        !sample_by_kind(sampler, field, round))
        return false;
    const Comparison *const broken = check_field(sampler->value, field);
    return !broken || give_up(sampler, broken->text);
}

/* A shape is for lists. A number that stands by itself beside them is large, or anything. */
static ValueStyle style_for(const Format *format, const Field *field, Recipe recipe,
                            uint64_t *state)
{
    const ValueStyle style = recipe.style;
    if (field->kind == CHOICE && style != RISING && style != ALTERNATING)
        return style == MIXED && one_in(state, 4) ? RISING : SPREAD;
    if (style == MIXED)
        return one_in(state, 2) ? SPREAD : (ValueStyle)random_up_to(state, MIXED - 1);
    const bool stands_alone = field->parent == format->at || field->parent == format->cases;
    const bool is_extreme = style == HIGHEST || style == LOWEST;
    if (stands_alone && !is_extreme && recipe.sizing != UP_TO_CAP && has_inner_sizes(format))
        return one_in(state, 2) ? HIGHEST : SPREAD;
    return style;
}

/* It takes a sampler with only its settings, and gives it back with a value, or else with NULL. */
static Sampler sample_once(const Format *format, Sampler sampler)
{
    uint64_t *const state = &sampler.state;
    sampler.value = new_value(format);
    sampler.manners = allocate((size_t)format->count * sizeof(Manner));
    /* Fields with one habit have the same favourite values, as a query and a list should. */
    const uint64_t shared_habit = random_up_to(state, UINT32_MAX);
    for (const Field *field = format->at; field < format->at->end; field++) {
        const ValueStyle style = style_for(format, field, sampler.recipe, state);
        const uint64_t habit = one_in(state, 3) ? random_up_to(state, UINT32_MAX) : shared_habit;
        sampler.manners[field->id] = (Manner){style, habit, bytes_of_head(field), UNDEFINED};
    }
    const Round whole = {0, 1, sampler.recipe.reach, sampler.recipe.room, .tries = 0};
    const bool is_made = sample_field(&sampler, format->at, &whole);
    free(sampler.manners);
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

Bytes sample_text(const Format *format, Recipe recipe, const char **obstacle)
{
    Bytes text = {0};
    Shortage shortage = {0};
    for (int tries = 0; tries < INPUT_TRIES && !text.at; tries++) {
        const Sampler sampler =
            sample_once(format, (Sampler){.recipe = recipe,
                                          .state = hash_number(recipe.seed, tries),
                                          .halvings = tries / 2,
                                          .shortage = shortage});
        *obstacle = sampler.value ? "the promises" : sampler.obstacle;
        if (sampler.value)
            text = legal_text(format, sampler.value);
        shortage = sampler.shortage;
        recipe.style = tries > 0 ? MIXED : recipe.style;
    }
    return text;
}

Sketch sketch_input(const Format *format, Recipe recipe)
{
    const Sampler sampler = sample_once(format, (Sampler){.recipe = recipe, .is_sketch = true});
    free_value(sampler.value);
    return (Sketch){sampler.bytes, sampler.is_starved};
}
