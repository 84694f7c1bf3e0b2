/* Distinct rows by construction, as for a permutation. */
#include "../data/expression.h"
#include "proposals.h"

static Interval range_in(const Value *value, const Field *group, int column)
{
    return foresee(&(Expression){LATEST, .field = number_in(group, column)}, value, group);
}

Proposals propose_all_rows(const Value *value, const Field *group, ValueStyle style,
                           ValueStyle shape, uint64_t *state)
{
    Proposals rows = {.count = 1};
    for (const Field *child = group + 1; child < group->end; child = child->end) {
        if (has_head(child) && child->kind != NUMBER)
            return (Proposals){0};
        rows.width += child->kind == NUMBER;
    }
    for (int column = 0; column < rows.width; column++)
        rows.count = capped_product(rows.count, count_within(range_in(value, group, column)));
    /* Distinct numbers cannot all be the highest or the lowest, so they are packed at that end. */
    const bool is_packed = rows.width == 1 && (shape == HIGHEST || shape == LOWEST);
    if (is_packed)
        rows.count = smaller(rows.count, latest_head(value, group));
    if (rows.count / 4 > latest_head(value, group))
        return (Proposals){0};
    const bool is_from_top = style == FALLING || (is_packed && shape == HIGHEST);
    int64_t *const order = numbers_below(rows.count, state, style != RISING && style != FALLING);
    rows.at = allocate((size_t)(rows.count * rows.width) * sizeof *rows.at);
    /* A row's number, written in mixed bases, has a digit for each column. */
    for (int column = rows.width - 1; column >= 0; column--) {
        const Interval range = range_in(value, group, column);
        for (int64_t i = 0; i < rows.count; i++) {
            const int64_t digit = order[i] % count_within(range);
            rows.at[i * rows.width + column] = is_from_top ? range.high - digit : range.low + digit;
            order[i] /= count_within(range);
        }
    }
    free(order);
    return rows;
}
