#include "sizes.h"

#include "../../base/hash.h"
#include "../data/expression.h"

/* A failure is easier to find, and to read, among a few cases. */
enum { FEW_CASES = 4 };

/* Whether there is a size from `first` up to `end`, other than the count of cases. */
static bool has_size_among(const Format *format, const Field *first, const Field *end)
{
    for (const Field *field = first; field < end; field++)
        if (field->is_size && field != format->case_count)
            return true;
    return false;
}

bool has_inner_sizes(const Format *format)
{
    return has_size_among(format, format->at, format->at->end);
}

/* Whether the size counts edges. A graph gets more edges than vertices, so that it has cycles. */
static bool counts_edges(const Field *size)
{
    for (const Field *field = size; field < size->parent->end; field = field->end)
        if (field->kind == GROUP && counter_of(field) == size && number_in(field, 1) &&
            number_in(field, 1)->max->kind != CONSTANT)
            return true;
    return false;
}

static int64_t random_size(Interval bounds, int64_t cap, uint64_t *state)
{
    const int64_t most = bounds.low < cap ? cap : capped_sum(bounds.low, cap / 2);
    const Interval sizes = {bounds.low, held_within(bounds, most)};
    const int64_t first = random_within(state, sizes);
    return larger(first, random_within(state, sizes));
}

int64_t choose_size(const Format *format, const Field *size, Interval bounds, InputSpec spec,
                    uint64_t *state)
{
    const bool is_of_cases = size == format->case_count && has_inner_sizes(format);
    const bool is_first = !has_size_among(format, format->at, size);

    const bool is_random = spec.sizing == UP_TO_CAP || spec.sizing == NEAR_CAP;
    if (is_of_cases && is_random)
        return random_size(bounds, 1 + (int64_t)random_up_to(state, FEW_CASES - 1), state);
    if (is_of_cases && spec.sizing != ALL_LARGE && size != spec.focus)
        return bounds.low;
    switch (spec.sizing) {
    case UP_TO_CAP:
        return random_size(bounds, spec.cap + (counts_edges(size) ? spec.cap / 2 : 0), state);
    case NEAR_CAP:
        if (is_first || !one_in(state, 3))
            return held_within(bounds, spec.cap);
        return random_size(bounds, spec.cap, state);
    case BALANCED:
        return is_first ? held_within(bounds, spec.cap) : bounds.high;
    case ALONE:
        if (size == spec.focus || !size->is_count || mentions_field(spec.focus->max, size))
            return bounds.high;
        return held_within(bounds, 1);
    default:
        return bounds.high;
    }
}

int64_t bytes_of_head(const Field *field)
{
    if (field->kind == LONG_NUMBER)
        return 2 * (field->max->digits ? (int64_t)strlen(field->max->digits) : 40);
    if (field->kind == LITERAL)
        return 1 + (int64_t)strlen(field->name);
    /* A letter counts double, as it takes as much memory as a number. */
    int64_t bytes = 2;
    if (field->kind == NUMBER)
        for (int64_t most = larger(-field->range.low, field->range.high); most > 9; most /= 10)
            bytes++;
    return field->kind == LINE_BREAK ? 0 : bytes;
}

/* Whether a repetition of a group, or an alternative of a choice, can have no word in it. */
static bool may_be_empty(const Field *outer)
{
    for (const Field *child = outer + 1; child < outer->end; child = child->end) {
        const bool may_not_come =
            (child->kind == GROUP || child->kind == WORD) && child->range.low == 0;
        if (child->kind != LINE_BREAK && !may_not_come &&
            (child->end == child + 1 || !may_be_empty(child)))
            return false;
    }
    return true;
}

int64_t bytes_of_round(const Field *field)
{
    return field->kind == GROUP && may_be_empty(field) ? 2 * FULL_ROOM / MOST_EMPTY_ROUNDS + 1 : 0;
}

/* The fewest bytes that the fields from `first` to the end of their repetition can take, once those
 * up to `known` have their heads. */
static int64_t least_bytes(const Value *value, const Field *first, const Field *known)
{
    int64_t bytes = 0;
    for (const Field *field = first; field < first->parent->end; field = field->end) {
        if (first == known && !are_beside(field, known))
            break;
        bytes = capped_sum(bytes, bytes_of_head(field));
        if (field->kind != GROUP && field->kind != WORD && field->kind != CHOICE)
            continue;
        int64_t inside = capped_sum(bytes_of_round(field), least_bytes(value, field + 1, known));
        if (field->kind == CHOICE)
            inside /= field->range.high + 1;
        else if (field == known)
            inside = capped_product(inside, latest_head(value, field));
        else
            inside = capped_product(inside, larger(foresee(field->min, value, known).low, 0));
        bytes = capped_sum(bytes, inside);
    }
    return bytes;
}

void fit_size(Value *value, const Field *size, int64_t least, int64_t room)
{
    int64_t *const head = latest_place(value, size);
    if (*head == least || least_bytes(value, size, size) <= room)
        return;
    int64_t too_large = *head;
    while (too_large - least > 1) {
        *head = midway(least, too_large);
        if (least_bytes(value, size, size) <= room)
            least = *head;
        else
            too_large = *head;
    }
    *head = least;
}

/* The name of a size in the report. */
static const char *name_of_size(const Field *size)
{
    if (size->kind == NUMBER)
        return size->name;
    const Field *first = size;
    while (first + 1 < size->end && first->kind != NUMBER && !first->letters)
        first++;
    return format("%s(%s)", size->letters ? "len" : "count", first->name);
}

InputSizes sizes_of(const Value *value)
{
    const Format *const format = value->format;
    const bool has_sizes = has_inner_sizes(format);
    InputSizes sizes = {0};
    for (const Field *field = format->at; field < format->at->end; field++) {
        const bool is_whole_number =
            field->kind == LONG_NUMBER || (field->kind == NUMBER && field->decimals == 0);
        if (!field->is_size && (has_sizes || !is_whole_number || is_in_list(format, field)))
            continue;
        InputSize size = {name_of_size(field), INT64_MIN, field->range.high,
                          field == format->case_count};
        if (field->kind == LONG_NUMBER && field->max->kind == CONSTANT)
            size.limit = (int64_t)strlen(field->max->digits);
        const Column *const column = column_of(value, field);
        for (int64_t i = 0; i < column->count; i++)
            size.largest = larger(size.largest, column->at[i]);
        APPEND(&sizes, size);
    }
    return sizes;
}
