/* {distinct} and {distinct(x,y)}: no two repetitions are equal. */
#include "../../base/hash.h"
#include "../data/expression.h"
#include "../data/rows.h"
#include "graph.h"

static Violation check_distinct(const Promise *promise, const Value *value)
{
    const ListRows rows = latest_rows(value, promise->field, promise->keys);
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

static void attach_distinct(Format *format, Promise *promise)
{
    require_group(format, promise);
    const Field *const group = promise->field;
    const Expression *most = whole_constant(1);
    for (int i = 0; i < promise->keys.count; i++) {
        const Field *const key = promise->keys.at[i];
        if (key->kind == GROUP || key->kind == CHOICE)
            return;
        if (key == end_of_edge(group, 0) || key == end_of_edge(group, 1))
            promise->needs = NEEDS_NO_REPEAT;
        most = operation_on(most, '*', variety_of(key));
    }
    if (!mentions_field(most, group))
        limit_count(format, promise, LESS | SAME, most);
}

static uint64_t hash_keys(const Promise *promise, const Value *value, const Bookmark *row_start)
{
    uint64_t hash = 0;
    for (int i = 0; i < promise->keys.count; i++) {
        for (const Field *field = promise->keys.at[i]; field < promise->keys.at[i]->end; field++) {
            const Column *const column = column_of(value, field);
            for (int64_t j = row_start->counts[field->id]; j < column->count; j++)
                hash = hash_number(hash, column->at[j]);
        }
    }
    return hash;
}

/* What a number can be in any repetition of the latest group. */
static Interval range_of(const Value *value, const Field *number)
{
    return foresee(&(Expression){LATEST, .field = number}, value, number->parent);
}

/* A group that needs over a quarter of all possible rows, as a permutation does, gets them all in
 * some order. Where the style is all highest or all lowest, it gets the numbers at that end. */
static Proposals propose_all_rows(const Promise *promise, const Value *value, InputSpec spec,
                                  uint64_t *state)
{
    const Fields keys = promise->keys;
    const int64_t wanted = latest_head(value, promise->field);
    const bool are_edges = promise->needs && needs_of(promise->field) & NEEDS_GRAPH;
    int64_t count = 1;
    for (int i = 0; i < keys.count; i++) {
        if (keys.at[i]->kind != NUMBER || are_edges)
            return (Proposals){0};
        count = capped_product(count, count_within(range_of(value, keys.at[i])));
    }
    const bool is_packed = keys.count == 1 && (spec.style == HIGHEST || spec.style == LOWEST);
    if (is_packed)
        count = smaller(count, wanted);
    if (count / 4 > wanted)
        return (Proposals){0};
    const bool is_from_top = spec.style == FALLING || spec.style == HIGHEST;
    int64_t *const order =
        numbers_below(count, state, spec.style != RISING && spec.style != FALLING);
    const Proposals rows = {keys, allocate((size_t)(count * keys.count) * sizeof(int64_t)), count};
    /* A row's number, written in mixed bases, has a digit for each key. */
    for (int key = keys.count - 1; key >= 0; key--) {
        const Interval range = range_of(value, keys.at[key]);
        for (int64_t i = 0; i < count; i++) {
            const int64_t digit = order[i] % count_within(range);
            rows.at[i * keys.count + key] = is_from_top ? range.high - digit : range.low + digit;
            order[i] /= count_within(range);
        }
    }
    free(order);
    return rows;
}

/* Pushes equal numbers apart in their order: with a MAX of 4, 4 1 4 1 becomes 3 1 4 2. */
static void spread_numbers(const Promise *promise, Value *value)
{
    if (promise->keys.count != 1 || promise->keys.at[0]->kind != NUMBER)
        return;
    const ListRows rows = latest_rows(value, promise->field, promise->keys);
    int64_t *const heads = latest_heads(value, promise->keys.at[0]);
    int64_t *const order = sorted_order(&rows);
    for (int64_t i = 1; i < rows.count; i++)
        heads[order[i]] = larger(heads[order[i]], capped_sum(heads[order[i - 1]], 1));
    int64_t most = range_of(value, promise->keys.at[0]).high;
    for (int64_t i = rows.count - 1; i >= 0; i--) {
        heads[order[i]] = smaller(heads[order[i]], most);
        most = capped_sum(heads[order[i]], -1);
    }
    free(order);
    free_list_rows(rows);
}

const PromiseKind distinct_promise = {"^distinct(\\(.+\\))?$", "distinct, distinct(x,y)",
                                      attach_distinct,         check_distinct,
                                      propose_all_rows,        hash_keys,
                                      .repair = spread_numbers};
