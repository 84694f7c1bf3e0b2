/* {sorted}: no repetition is less than the one before. */
#include "../data/rows.h"
#include "promise.h"

static Violation check_sorted(const Value *value, const Field *group)
{
    const ListRows rows = latest_rows(value, group);
    int64_t row = 1;
    while (row < rows.count && compare_list_rows(&rows, row - 1, row) <= 0)
        row++;
    free_list_rows(rows);
    if (row >= rows.count)
        return (Violation){0};
    return (Violation){format("it is less than the one before"), row + 1};
}

const Promise sorted_promise = {"sorted", NEEDS_SORTED, check_sorted, 0, NULL};
