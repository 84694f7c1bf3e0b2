/* An input is made by a row of picks, each among a few options with the simplest first. The rows
 * are counted through like an odometer, and those that give a legal input are kept. */
#include "smallest.h"

#include "../../base/hash.h"
#include "../data/expression.h"
#include "../kinds/kind.h"

#include "constraints.h"

/* Listing stops after MOST_WORK fields have been made, which takes a few milliseconds. */
enum { MOST_WORK = 150000, MOST_LEVELS = 40, FEW_PLACES = 8 };

typedef struct {
    int64_t taken, options;
} Pick;

typedef struct {
    const char *text;
    int64_t cost;
    int number;
} ListedInput;

typedef struct {
    Value *value;
    int64_t width;  /* how many values a field may take */
    int64_t growth; /* how far the sizes together are above their least; BEYOND for any */
    int64_t growth_left, cost;
    bool can_grow; /* some size was held back */
    struct {
        Pick *at;
        int count;
    } picks;
    int depth;
    int64_t work;
    Set seen;
    List inputs;
} Lister;

static int64_t decide(Lister *lister, int64_t options)
{
    if (options == 1)
        return 0;
    if (lister->depth == lister->picks.count)
        APPEND(&lister->picks, ((Pick){0, options}));
    const int64_t taken = lister->picks.at[lister->depth].taken;
    lister->depth++;
    lister->cost += 1 + taken;
    return taken;
}

/* False after the last row. */
static bool advance(Lister *lister)
{
    for (; lister->picks.count > 0; lister->picks.count--) {
        Pick *const last = &lister->picks.at[lister->picks.count - 1];
        last->taken++;
        if (last->taken < last->options)
            return true;
    }
    return false;
}

/* The number that comes after `skipped` others in 0, 1, -1, 2, -2 ..., within the bounds. */
static int64_t simplest_but(Interval bounds, int64_t skipped)
{
    const int64_t first = held_within(bounds, 0);
    const int64_t above = bounds.high - first, below = first - bounds.low;
    const int64_t pairs = smaller(above, below);
    if ((skipped + 1) / 2 <= pairs)
        return skipped % 2 == 1 ? (skipped + 1) / 2 : first - skipped / 2;
    return above > below ? first + (skipped - pairs) : first - (skipped - pairs);
}

static int64_t decide_head(Lister *lister, const Field *field, Interval bounds)
{
    const int64_t options = count_within(bounds);
    if (lister->growth == BEYOND || field->kind == CHOICE || field->needs_all_values)
        return simplest_but(bounds, decide(lister, options));
    if (field == lister->value->format->case_count)
        return held_within(bounds, 1);
    if (!field->is_size) {
        const bool is_place = field->max->kind != CONSTANT && options <= FEW_PLACES;
        const int64_t width = is_place ? options : smaller(options, lister->width);
        return simplest_but(bounds, decide(lister, width));
    }
    lister->can_grow |= options - 1 > lister->growth_left;
    const int64_t step = decide(lister, smaller(options - 1, lister->growth_left) + 1);
    lister->growth_left -= step;
    return bounds.low + step;
}

/* False at a dead end. */
static bool list_field(Lister *lister, const Field *field)
{
    Value *const value = lister->value;
    lister->work++;
    if (lister->work > MOST_WORK)
        return false;
    if (!has_head(field))
        return true;
    if (field->kind == LONG_NUMBER) {
        const int64_t step = decide(lister, lister->width);
        return add_long_number(value, field, field->range.high > 0 ? step : -step, NULL);
    }
    const Interval bounds = defined_bounds(field, value);
    if (bounds.low > bounds.high)
        return false;
    const int64_t head = decide_head(lister, field, bounds);
    add_head(value, field, head);
    bool is_open = !broken_constraint(value, field, NULL);
    for (int64_t round = 1; round <= rounds_of(field, head) && is_open; round++) {
        column_of(value, field)->repetition = round;
        for (const Field *child = field + 1; child < field->end && is_open; child = child->end)
            if (is_taken(child, head))
                is_open = list_field(lister, child);
    }
    return is_open;
}

/* The text that the picks give, if it is legal and new; or else NULL. */
static char *next_text(Lister *lister)
{
    const Format *const format = lister->value->format;
    for (int id = 0; id < format->count; id++)
        lister->value->columns[id].count = 0;
    lister->depth = 0;
    lister->cost = 0;
    lister->growth_left = lister->growth;
    const bool is_made = list_field(lister, format->at);
    if (!is_made || (lister->growth != BEYOND && lister->growth_left > 0))
        return NULL;
    const Bytes text = write_value(format, lister->value);
    const uint64_t hash = hash_bytes(0, text);
    Value *const legal = is_in(&lister->seen, hash) ? NULL : legal_value(format, text.at);
    if (!legal) {
        free(text.at);
        return NULL;
    }
    free_value(legal);
    put_in(&lister->seen, hash);
    return text.at;
}

static int compare_finds(const void *a, const void *b)
{
    const ListedInput *const first = a, *const second = b;
    if (first->cost != second->cost)
        return first->cost < second->cost ? -1 : 1;
    return first->number - second->number;
}

/* Adds every input of the lister's width and growth. False if a limit stopped it first. */
static bool list_all(Lister *lister, int most)
{
    ListedInput *const finds = allocate((size_t)most * sizeof *finds);
    int count = 0;
    bool has_more = true;
    lister->picks.count = 0;
    lister->can_grow = false;
    while (has_more && lister->inputs.count + count < most && lister->work <= MOST_WORK) {
        const char *const text = next_text(lister);
        if (text) {
            finds[count] = (ListedInput){text, lister->cost, count};
            count++;
        }
        has_more = advance(lister);
    }
    qsort(finds, (size_t)count, sizeof *finds, compare_finds);
    for (int i = 0; i < count; i++)
        add(&lister->inputs, finds[i].text);
    free(finds);
    return !has_more && lister->work <= MOST_WORK;
}

static List inputs_of(Lister lister)
{
    free_value(lister.value);
    free(lister.picks.at);
    free(lister.seen.slots);
    return lister.inputs;
}

List every_input(const Format *format, int most)
{
    Lister lister = {new_value(format), BEYOND, .growth = BEYOND};
    const bool is_whole = list_all(&lister, most + 1);
    const List inputs = inputs_of(lister);
    if (is_whole && inputs.count <= most)
        return inputs;
    free_items(inputs);
    return (List){0};
}

/* Level k lists the inputs whose sizes are k above their least, with 2 values for each field; then
 * those k-2 above with 3 values, k-4 above with 4, k-6 above with 6, and so on. */
List smallest_inputs(const Format *format, int most)
{
    Lister lister = {.value = new_value(format)};
    int64_t most_growth = BEYOND;
    for (int level = 0; level < MOST_LEVELS; level++) {
        lister.width = 2;
        for (lister.growth = level; lister.growth >= 0; lister.growth -= 2) {
            if (lister.growth <= most_growth) {
                const bool is_whole = list_all(&lister, most);
                if (!is_whole)
                    return inputs_of(lister);
                most_growth = lister.can_grow ? most_growth : lister.growth;
            }
            lister.width += lister.width / 2;
        }
    }
    return inputs_of(lister);
}
