#include "drawing.h"

#include "../../base/hash.h"
#include "../data/expression.h"
#include "../kinds/kind.h"
#include "../kinds/names.h"
#include "sizes.h"
#include "styles.h"

enum { REDRAWS = 3 };

bool give_up_on(Sampler *sampler, const char *obstacle)
{
    sampler->obstacle = obstacle;
    return false;
}

static ValueStyle style_now(Sampler *sampler, const Field *field, const Round *round)
{
    const ValueStyle style = sampler->fields[field->id].style;
    if (round->tries > 0)
        return SPREAD;
    const bool has_exceptions = sampler->spec.style == MIXED || field->kind == CHOICE;
    if (has_exceptions && one_in(&sampler->state, 8))
        return style == SPREAD ? SPECIAL : SPREAD;
    return style;
}

int64_t draw_among(Sampler *sampler, const Field *field, Interval values, const Round *round)
{
    const ValueSpec wanted = {
        style_now(sampler, field, round),      values,   round->place, round->places,
        sampler->fields[field->id].favourites, field->id};
    return draw_in_style(wanted, &sampler->state);
}

static int64_t draw_size(Sampler *sampler, const Field *field, Interval bounds, const Round *round)
{
    int64_t size =
        choose_size(sampler->value->format, field, bounds, sampler->spec, &sampler->state);
    if (field == sampler->shortage.count)
        size = held_within(bounds, smaller(size, sampler->shortage.rows));
    if (field->kind != WORD && field->is_count && sampler->halvings > 0 &&
        sampler->spec.sizing != UP_TO_CAP)
        size = held_within(bounds, smaller(size, FULL_ROOM) >> sampler->halvings);
    if (round->tries == 0)
        return size;
    const Interval sizes = {bounds.low, held_within(bounds, capped_sum(size, round->tries))};
    return random_within(&sampler->state, sizes);
}

/* The radius keeps constant bounds small. It is not needed for a number such as `u 1 n`. */
static int64_t draw_head(Sampler *sampler, const Field *field, Interval bounds, const Round *round)
{
    if (field->is_size)
        return draw_size(sampler, field, bounds, round);
    const bool is_in_scale = field->max->kind != CONSTANT;
    const int64_t head = draw_among(
        sampler, field, is_in_scale ? bounds : within_radius(bounds, round->radius), round);
    if (field->decimals == 0 || sampler->spec.sizing > NEAR_CAP || !one_in(&sampler->state, 3))
        return head;
    /* Rounding goes wrong at 2.500 and 3.000, which chance would seldom draw. */
    const int64_t half = calculate_capped(10, '^', field->decimals) / 2;
    return held_within(bounds, head / half * half);
}

bool sample_head(Sampler *sampler, const Field *field, const Round *round)
{
    Value *const value = sampler->value;
    const Interval bounds = defined_bounds(field, value);
    const int64_t proposed = sampler->fields[field->id].proposed;
    if (bounds.low > bounds.high || (proposed != UNDEFINED && !is_within(bounds, proposed)))
        return give_up_on(sampler, field->name);
    if (proposed != UNDEFINED || (field->kind == GROUP && !field->is_size)) {
        add_head(value, field, field->kind == GROUP ? bounds.high : proposed);
        return true;
    }
    add_head(value, field, draw_head(sampler, field, bounds, round));
    if (field->is_count && !sampler->is_estimate)
        fit_size(value, field, bounds.low, round->ceiling - sampler->bytes);
    if (field->constraints.count == 0)
        return true;
    /* meet_constraints always lands on a constraint's edge, so a few random draws come first. */
    for (int i = 0;
         i < REDRAWS && !field->is_size && broken_constraint(value, field, &round->goals); i++)
        *latest_place(value, field) = draw_head(sampler, field, bounds, round);
    const int64_t wanted = latest_head(value, field);
    meet_constraints(value, field, bounds, &round->goals);
    sampler->is_squeezed |= field->is_size && latest_head(value, field) < wanted / 8;
    const Condition *const missed = broken_constraint(value, field, &round->goals);
    return !missed || give_up_on(sampler, missed->text);
}

bool spend_bytes(Sampler *sampler, int64_t bytes)
{
    sampler->bytes = smaller(capped_sum(sampler->bytes, bytes), BEYOND / 4); /* safe to add to */
    if (sampler->bytes > 2 * FULL_ROOM && !sampler->is_estimate)
        return give_up_on(sampler, TOO_LARGE);
    sampler->most_bytes = larger(sampler->most_bytes, smaller(sampler->bytes, 2 * FULL_ROOM));
    return true;
}

static bool sample_letters(Sampler *sampler, const Field *word, const Round *round)
{
    const Field *const letter = word + 1;
    Round inner = *round;
    inner.places = latest_head(sampler->value, word);
    const bool has_room = spend_bytes(sampler, capped_product(inner.places, bytes_of_head(letter)));
    if (!has_room)
        return false;
    const Interval letters = within_radius(letter->range, round->radius);
    for (inner.place = 0; inner.place < inner.places && !sampler->is_estimate; inner.place++)
        add_head(sampler->value, letter, draw_among(sampler, letter, letters, &inner));
    return true;
}

bool sample_word(Sampler *sampler, const Field *word, const Round *round)
{
    const int64_t proposed = sampler->fields[word->id].proposed;
    int64_t number = proposed;
    if (proposed == UNDEFINED && sampler->shared_names > 0 && round->tries == 0 &&
        is_like_name(word))
        number = random_within(&sampler->state, (Interval){0, sampler->shared_names - 1});
    const bool is_named = number != UNDEFINED && add_name(sampler->value, word, number,
                                                          sampler->spec, sampler->favourites);
    if (is_named)
        return spend_bytes(sampler, latest_head(sampler->value, word) * bytes_of_head(word + 1));
    if (proposed != UNDEFINED)
        return give_up_on(sampler, word->name);
    return sample_head(sampler, word, round) && sample_letters(sampler, word, round);
}

/* The style picks an offset from the simplest number, within 64 bits. A huge offset that is not a
 * bound was drawn at random, and a random number of the whole range takes its place. A number of
 * over 100 digits is that long only at the limits. */
bool sample_long_number(Sampler *sampler, const Field *field, const Round *round)
{
    const bool is_too_long = sampler->spec.sizing <= NEAR_CAP && bytes_of_head(field) > 200;
    const int64_t radius = is_too_long ? smaller(round->radius, BEYOND / 1000) : round->radius;
    const Interval offsets = {field->range.low < 0 ? -radius : 0,
                              field->range.high > 0 ? radius : 0};
    const int64_t offset = draw_among(sampler, field, offsets, round);
    const bool is_any = imaxabs(offset) > BEYOND / 1000 && !is_beyond(offset);
    return add_long_number(sampler->value, field, offset, is_any ? &sampler->state : NULL) ||
           give_up_on(sampler, field->name);
}
