/* {sorted} and {sorted(x)}: no repetition is less than the one before. */
#include "../data/rows.h"
#include "promise.h"

static Violation check_sorted(const Promise *promise, const Value *value)
{
    const ListRows rows = latest_rows(value, promise->field, promise->keys);
    int64_t row = 1;
    while (row < rows.count && compare_list_rows(&rows, row - 1, row) <= 0)
        row++;
    free_list_rows(rows);
    if (row >= rows.count)
        return (Violation){0};
    return (Violation){format("it is less than the one before"), row + 1};
}

/* In {sorted(l) sorted(r)}, the first promise moves whole repetitions. The second moves only its
 * own field, so that it does not undo the first. */
static void sort_group(const Promise *promise, Value *value, InputSpec spec, uint64_t *state)
{
    (void)spec;
    (void)state;
    const Promise *first = promise->field->promises.at;
    while (first->kind != promise->kind)
        first++;
    const ListRows rows = latest_rows(value, promise->field, promise->keys);
    int64_t *const order = sorted_order(&rows);
    if (promise == first)
        reorder_rows(&rows, promise->field, order);
    for (int i = 0; i < promise->keys.count && promise != first; i++)
        reorder_rows(&rows, promise->keys.at[i], order);
    free(order);
    free_list_rows(rows);
}

const PromiseKind sorted_promise = {"^sorted(\\(.+\\))?$", "sorted, sorted(x)", require_group,
                                    check_sorted, .finish = sort_group};
