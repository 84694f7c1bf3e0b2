#include "rows.h"

/* NULL for the list itself, and for a field with no head. */
static int64_t *starts_of(const ListRows *rows, const Field *field)
{
    return rows->starts[field - rows->list];
}

/* Where each row starts in a child's column, if the first starts at 0. */
static int64_t *measure_rows(const ListRows *rows, const Field *field)
{
    int64_t *const starts = allocate((size_t)(rows->count + 1) * sizeof *starts);
    const Field *const parent = field->parent;
    for (int64_t row = 0; row < rows->count; row++) {
        starts[row + 1] = starts[row] + (parent == rows->list);
        if (parent == rows->list)
            continue;
        const int64_t *const above = starts_of(rows, parent);
        for (int64_t i = above[row]; i < above[row + 1]; i++) {
            const int64_t head = column_of(rows->value, parent)->at[i];
            starts[row + 1] += is_taken(field, head) ? rounds_of(parent, head) : 0;
        }
    }
    return starts;
}

/* The last list is found from the ends of the columns, without counting the earlier lists. */
static ListRows find_rows(const Value *value, const Field *list, int64_t instance, Fields keys)
{
    const bool is_latest = instance == column_of(value, list)->count - 1;
    ListRows rows = {value, list, column_of(value, list)->at[instance],
                     allocate((size_t)(list->end - list) * sizeof(int64_t *)), keys};
    for (const Field *field = list + 1; field < list->end; field++) {
        if (!has_head(field))
            continue;
        int64_t *const starts = measure_rows(&rows, field);
        const int64_t above = field->parent == list ? instance : starts_of(&rows, field->parent)[0];
        const int64_t first = is_latest ? column_of(value, field)->count - starts[rows.count]
                                        : heads_before(value, field, above);
        for (int64_t row = 0; row <= rows.count; row++)
            starts[row] += first;
        rows.starts[field - list] = starts;
    }
    return rows;
}

ListRows latest_rows(const Value *value, const Field *list, Fields keys)
{
    return find_rows(value, list, column_of(value, list)->count - 1, keys);
}

ListRows rows_of_list(const Value *value, const Field *list, int64_t instance)
{
    return find_rows(value, list, instance, (Fields){0});
}

void free_list_rows(ListRows rows)
{
    for (const Field *field = rows.list + 1; field < rows.list->end; field++)
        free(starts_of(&rows, field));
    free((void *)rows.starts);
}

static int compare_heads(const ListRows *rows, const Field *field, int64_t a, int64_t b)
{
    if (rows->keys.count == 0)
        return rank_of_head(a) < rank_of_head(b) ? -1 : 1;
    if (field->kind == LETTER)
        return field->parent->letters[a] - field->parent->letters[b];
    return a < b ? -1 : 1;
}

/* Compares the heads that two rows have in one column, in dictionary order. */
static int compare_column(const ListRows *rows, const Field *field, int64_t a, int64_t b)
{
    const int64_t *const starts = starts_of(rows, field);
    const int64_t *const heads = column_of(rows->value, field)->at;
    int64_t i = starts[a], j = starts[b];
    for (; i < starts[a + 1] && j < starts[b + 1]; i++, j++)
        if (heads[i] != heads[j])
            return compare_heads(rows, field, heads[i], heads[j]);
    return (i < starts[a + 1]) - (j < starts[b + 1]);
}

static bool has_minus(const ListRows *rows, const Field *number, int64_t row)
{
    const int64_t *const starts = starts_of(rows, number + 1);
    const int64_t *const places = column_of(rows->value, number + 1)->at;
    return starts[row] < starts[row + 1] && number->letters[places[starts[row]]] == '-';
}

static int compare_field(const ListRows *rows, const Field *field, int64_t a, int64_t b)
{
    if (rows->keys.count == 0 || !field->letters || field->kind == NUMBER)
        return compare_column(rows, field, a, b);
    const int by_letters = compare_column(rows, field + 1, a, b);
    const int by_length = compare_column(rows, field, a, b);
    if (field->kind == WORD)
        return by_letters != 0 ? by_letters : by_length;
    if (has_minus(rows, field, a) != has_minus(rows, field, b))
        return has_minus(rows, field, a) ? -1 : 1;
    const int by_magnitude = by_length != 0 ? by_length : by_letters;
    return has_minus(rows, field, a) ? -by_magnitude : by_magnitude;
}

static int compare_part(const ListRows *rows, const Field *part, int64_t a, int64_t b)
{
    int order = 0;
    for (const Field *field = part; field < part->end && order == 0; field++)
        if (starts_of(rows, field))
            order = compare_field(rows, field, a, b);
    return order;
}

int compare_list_rows(const ListRows *rows, int64_t a, int64_t b)
{
    int order = rows->keys.count == 0 ? compare_part(rows, rows->list, a, b) : 0;
    for (int i = 0; i < rows->keys.count && order == 0; i++)
        order = compare_part(rows, rows->keys.at[i], a, b);
    return order;
}

/* A stable sort. qsort is not stable, and cannot pass `rows` to its comparison. */
static void merge_sort(const ListRows *rows, int64_t *order, int64_t *spare, int64_t count)
{
    if (count < 2)
        return;
    const int64_t half = count / 2;
    merge_sort(rows, order, spare, half);
    merge_sort(rows, order + half, spare, count - half);
    memcpy(spare, order, (size_t)half * sizeof *order);
    int64_t left = 0, right = half;
    for (int64_t i = 0; left < half; i++) {
        const bool takes_right =
            right < count && compare_list_rows(rows, order[right], spare[left]) < 0;
        order[i] = takes_right ? order[right] : spare[left];
        right += takes_right;
        left += !takes_right;
    }
}

int64_t *sorted_order(const ListRows *rows)
{
    int64_t *const order = numbers_below(rows->count, NULL, false);
    int64_t *const spare = allocate((size_t)rows->count * sizeof *spare);
    merge_sort(rows, order, spare, rows->count);
    free(spare);
    return order;
}

void reorder_rows(const ListRows *rows, const Field *part, const int64_t *order)
{
    for (const Field *field = part; field < part->end; field++) {
        const int64_t *const starts = starts_of(rows, field);
        if (!starts || starts[rows->count] == starts[0])
            continue;
        int64_t *const heads = column_of(rows->value, field)->at;
        const size_t size = (size_t)(starts[rows->count] - starts[0]) * sizeof *heads;
        int64_t *const old = memcpy(allocate(size), heads + starts[0], size);
        int64_t *to = heads + starts[0];
        for (int64_t row = 0; row < rows->count; row++) {
            const int64_t length = starts[order[row] + 1] - starts[order[row]];
            memcpy(to, old + (starts[order[row]] - starts[0]), (size_t)length * sizeof *heads);
            to += length;
        }
        free(old);
    }
}
