#include "sampling.h"

#include "../base/hash.h"
#include "reading.h"

/* Lists within lists share this many values, or an input could take gigabytes. */
enum { MOST_VALUES = 2000000, ATTEMPTS = 50 };

/* What most values of one field are like, throughout an input. */
typedef enum { SPREAD, SPECIAL, HIGHEST, LOWEST, REPEATED, STYLES } Style;

typedef struct {
    Fields fields;
    Extent extent;
    uint64_t state;
    Style *styles;
    const char **latest;
    Layout layout;
    bool is_stuck;
} Sampler;

typedef struct {
    int64_t low, high;
} Interval;

static uint64_t width_between(int64_t low, int64_t high)
{
    return (uint64_t)high - (uint64_t)low;
}

static int64_t anywhere_in(Sampler *sampler, Interval interval)
{
    const uint64_t width = width_between(interval.low, interval.high);
    return (int64_t)((uint64_t)interval.low + random_up_to(&sampler->state, width));
}

static int64_t held_within(Interval interval, int64_t value)
{
    return larger(interval.low, smaller(value, interval.high));
}

static uint64_t at_level(uint64_t width, int level)
{
    int bits = 0;
    while (bits < 63 && width >> bits > 1)
        bits++;
    return width >> (bits * (TOP_LEVEL - level) / TOP_LEVEL);
}

/* The part of an interval that a level reaches, which lies around its number nearest to 0. */
static Interval reached(Interval whole, int level)
{
    const int64_t origin = held_within(whole, 0);
    return (Interval){
        (int64_t)((uint64_t)origin - at_level(width_between(whole.low, origin), level)),
        (int64_t)((uint64_t)origin + at_level(width_between(origin, whole.high), level))};
}

static int64_t sample_size(Sampler *sampler, Interval whole, int64_t room)
{
    const Extent extent = sampler->extent;
    Interval sizes = reached(whole, extent.size_level);
    sizes.high = held_within(sizes, smaller(room, extent.most_elements));
    if (extent.has_full_sizes)
        return sizes.high;
    const int64_t first = anywhere_in(sampler, sizes);
    return larger(first, anywhere_in(sampler, sizes));
}

static int64_t sample_value(Sampler *sampler, Interval values, Style style, int64_t previous)
{
    const int64_t specials[] = {values.low, values.high, 0, 1, -1, previous};
    if (sampler->extent.has_full_values)
        return values.high;
    const bool is_exception = one_in(&sampler->state, 8);
    if (is_exception)
        style = style == SPREAD ? SPECIAL : SPREAD;
    switch (style) {
    case SPECIAL:
        return held_within(values, specials[random_up_to(&sampler->state, LENGTH(specials) - 1)]);
    case HIGHEST:
        return values.high;
    case LOWEST:
        return values.low;
    case REPEATED:
        return held_within(values, previous);
    default:
        return anywhere_in(sampler, values);
    }
}

/* A bound that is another field has had its level already. */
static const char *sample_number(Sampler *sampler, int at, Interval whole, int64_t room)
{
    const Field field = sampler->fields.at[at];
    if (field.is_size)
        return format("%" PRId64, sample_size(sampler, whole, room));
    const Interval values =
        reached(whole, field.max.field == NOWHERE ? sampler->extent.value_level : TOP_LEVEL);
    const int64_t previous =
        sampler->latest[at] ? strtoll(sampler->latest[at], NULL, 10) : anywhere_in(sampler, values);
    return format("%" PRId64, sample_value(sampler, values, sampler->styles[at], previous));
}

static const char *sample_word(Sampler *sampler, int at, Interval lengths, int64_t room)
{
    const char *const letters = sampler->fields.at[at].letters;
    const Interval places =
        reached((Interval){0, (int64_t)strlen(letters) - 1}, sampler->extent.value_level);
    const size_t length = (size_t)sample_size(sampler, lengths, room);
    char *const word = allocate(length);
    int64_t place = anywhere_in(sampler, places);
    for (size_t i = 0; i < length; i++) {
        place = sample_value(sampler, places, sampler->styles[at], place);
        word[i] = letters[place];
    }
    return word;
}

static void sample_field(Sampler *sampler, int at, int64_t room)
{
    const Field field = sampler->fields.at[at];
    Interval whole = {bound_as_integer(field.min, sampler->latest),
                      bound_as_integer(field.max, sampler->latest)};
    if (field.kind == WORD) /* an empty word could not be read back */
        whole.low = larger(whole.low, 1);
    sampler->is_stuck = whole.low > whole.high;
    if (sampler->is_stuck)
        return;
    sampler->latest[at] = field.kind == WORD ? sample_word(sampler, at, whole, room)
                                             : sample_number(sampler, at, whole, room);
    lay_value(&sampler->layout, sampler->latest[at]);
}

static void sample_fields(Sampler *sampler, int first, int end, int64_t room)
{
    for (int at = first; at < end && !sampler->is_stuck; at = sampler->fields.at[at].end) {
        const Field field = sampler->fields.at[at];
        if (field.kind == LINE_BREAK) {
            lay_break(&sampler->layout);
        } else if (field.kind == GROUP) {
            const int64_t times = bound_as_integer(field.max, sampler->latest);
            if (times == 0)
                lay_empty_group(&sampler->layout, sampler->fields, at);
            for (int64_t i = 0; i < times && !sampler->is_stuck; i++)
                sample_fields(sampler, at + 1, field.end, room / times);
        } else {
            sample_field(sampler, at, room);
        }
        sampler->is_stuck |= sampler->layout.text.size > (size_t)25 * MOST_VALUES;
    }
}

static const char *sample_case(Sampler *sampler, int64_t room)
{
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        free(sampler->layout.text.at);
        sampler->layout = (Layout){0};
        sampler->is_stuck = false;
        sample_fields(sampler, 0, sampler->fields.count, room >> attempt / 2);
        if (!sampler->is_stuck)
            return format("%s", laid_out(&sampler->layout));
    }
    return NULL;
}

char *sample_input(Fields fields, int64_t max_cases, Extent extent, uint64_t seed)
{
    Sampler sampler = {fields, extent, hash_number(0, (int64_t)seed),
                       .styles = allocate((size_t)fields.count * sizeof(Style)),
                       .latest = allocate((size_t)fields.count * sizeof(char *))};
    for (int i = 0; i < fields.count; i++) {
        const bool is_spread = one_in(&sampler.state, 2);
        sampler.styles[i] = is_spread ? SPREAD : (Style)random_up_to(&sampler.state, STYLES - 1);
    }
    const int64_t count = sample_size(&sampler, (Interval){1, larger(max_cases, 1)}, MOST_VALUES);
    List cases = {0};
    for (int64_t i = 0; i < count; i++) {
        const char *const text = sample_case(&sampler, MOST_VALUES / count);
        if (!text)
            return NULL;
        add(&cases, text);
    }
    char *const input = input_of(cases, max_cases);
    free_items(cases);
    return input;
}
