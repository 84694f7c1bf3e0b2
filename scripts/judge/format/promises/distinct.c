/* {distinct}: no two repetitions are equal. */
#include "../data/expression.h"
#include "../data/rows.h"
#include "promise.h"

static Violation check_distinct(const Value *value, const Field *group)
{
    const ListRows rows = latest_rows(value, group);
    int64_t *const order = sorted_order(&rows);
    int64_t repeat = rows.count, original = 0;
    for (int64_t i = 1; i < rows.count; i++) {
        if (order[i] < repeat && compare_list_rows(&rows, order[i - 1], order[i]) == 0) {
            repeat = order[i];
            original = order[i - 1];
        }
    }
    free(order);
    free_list_rows(rows);
    if (repeat == rows.count)
        return (Violation){0};
    return (Violation){format("it repeats number %" PRId64, original + 1), repeat + 1};
}

/* How many numbers or words a field can be. */
static const Expression *variety_of(const Field *field)
{
    const Expression *const one = whole_constant(1);
    if (field->kind == WORD && strlen(field->letters) > 1) {
        /* The sum of a geometric series. Past 64 letters, it is beyond any count. */
        const Expression *const base = whole_constant((int64_t)strlen(field->letters));
        const Expression *const longest = operation_on(field->max, '<', whole_constant(64));
        const Expression *const shortest = operation_on(field->min, '<', whole_constant(32));
        const Expression *const span =
            operation_on(operation_on(base, '^', operation_on(longest, '+', one)), '-',
                         operation_on(base, '^', shortest));
        return operation_on(span, '/', operation_on(base, '-', one));
    }
    Expression *const width = allocate(sizeof *width);
    *width = *operation_on(field->max, '-', field->min);
    width->decimals = 0; /* each unit of the last place is another number */
    return operation_on(width, '+', one);
}

static const Expression *most_distinct(const Field *group)
{
    const Expression *most = whole_constant(1);
    for (const Field *child = group + 1; child < group->end; child = child->end) {
        if (child->kind == GROUP || child->kind == CHOICE)
            return NULL;
        if (has_head(child))
            most = operation_on(most, '*', variety_of(child));
    }
    return mentions_field(most, group) ? NULL : most;
}

const Promise distinct_promise = {"distinct", NEEDS_DISTINCT, check_distinct, LESS | SAME,
                                  most_distinct};
