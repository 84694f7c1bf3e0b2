#include "styles.h"

#include "../../base/hash.h"

/* One of the field's favourite values. Drawing only those gives ties even among huge values. */
static int64_t favourite(ValueSpec wanted, uint64_t which)
{
    uint64_t state = wanted.favourites + which;
    return random_within(&state, wanted.values);
}

/* A number up to `most` at which programs go wrong: a square, the end of a 32-bit type, or a power
 * of two or of ten. */
static int64_t round_number(int64_t most, uint64_t *state)
{
    if (one_in(state, 4)) {
        const int64_t root = random_within(state, (Interval){0, square_root(most) - 1});
        return root * root;
    }
    if (most > INT32_MAX && one_in(state, 3))
        return (int64_t)1 << (31 + random_up_to(state, 1));
    const int64_t base = one_in(state, 2) ? 2 : 10;
    Interval exponents = {0, 0};
    for (int64_t rest = most; rest >= base; rest /= base)
        exponents.high++;
    return calculate_capped(base, '^', random_within(state, exponents));
}

static int64_t special(Interval values, uint64_t *state)
{
    const int64_t sign = values.low < 0 && one_in(state, 2) ? -1 : 1;
    const int64_t round = sign * round_number(larger(-values.low, values.high), state);
    const int64_t specials[] = {values.low, values.high, values.low + 1, values.high - 1, 0, sign,
                                round,      round,       round - 1,      round + 1};
    return specials[random_up_to(state, LENGTH(specials) - 1)];
}

/* The value at that place, in a list that rises evenly from the lowest value to the highest. */
static int64_t on_slope(Interval values, int64_t place, int64_t places)
{
    const uint64_t width = (uint64_t)values.high - (uint64_t)values.low;
    const uint64_t steps = (uint64_t)larger(places - 1, 1), step = (uint64_t)place;
    return (int64_t)((uint64_t)values.low + width / steps * step + width % steps * step / steps);
}

static int64_t unbounded_draw(ValueSpec wanted, uint64_t *state)
{
    const Interval values = wanted.values;
    switch (wanted.style) {
    case FEW:
        return favourite(wanted, random_up_to(state, 1 + wanted.favourites % 2));
    case SPECIAL:
        return special(values, state);
    case HIGHEST:
        return values.high;
    case LOWEST:
        return values.low;
    case NEAR_TOP:
        return capped_sum(values.high, -(int64_t)random_up_to(state, 3));
    case EQUAL:
        return favourite(wanted, 0);
    case LAST_DIFFERS:
        return wanted.place == wanted.places - 1 ? values.high : values.low;
    case RISING:
        return on_slope(values, wanted.place, wanted.places);
    case FALLING:
        return on_slope(values, wanted.places - 1 - wanted.place, wanted.places);
    case ALTERNATING:
        return (wanted.place + wanted.phase) % 2 == 0 ? values.low : values.high;
    default:
        return random_within(state, values);
    }
}

int64_t draw_in_style(ValueSpec wanted, uint64_t *state)
{
    if (wanted.values.low == wanted.values.high)
        return wanted.values.low;
    return held_within(wanted.values, unbounded_draw(wanted, state));
}

Interval within_radius(Interval whole, int64_t radius)
{
    const int64_t simplest = held_within(whole, 0);
    return (Interval){larger(whole.low, capped_sum(-radius, simplest)),
                      smaller(whole.high, capped_sum(radius, simplest))};
}
