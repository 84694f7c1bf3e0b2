#include "value.h"

Value *new_value(const Format *format)
{
    Value *const value = allocate(sizeof *value);
    value->format = format;
    value->columns = allocate((size_t)format->count * sizeof(Column));
    return value;
}

Value *copy_value(const Value *value)
{
    Value *const copy = new_value(value->format);
    for (int id = 0; id < value->format->count; id++) {
        const Column column = value->columns[id];
        const size_t size = (size_t)column.count * sizeof(int64_t);
        if (size > 0)
            copy->columns[id] =
                (Column){memcpy(allocate(size), column.at, size), column.count, column.count, 0};
    }
    return copy;
}

void free_value(Value *value)
{
    if (!value)
        return;
    for (int id = 0; id < value->format->count; id++)
        free(value->columns[id].at);
    free(value->columns);
    free(value);
}

void add_head(Value *value, const Field *field, int64_t head)
{
    Column *const column = column_of(value, field);
    if (column->count == column->room) {
        column->room = 2 * column->room + 8;
        column->at = resized(column->at, (size_t)column->room * sizeof head);
    }
    column->at[column->count] = head;
    column->count++;
}

int64_t *latest_heads(const Value *value, const Field *child)
{
    const Column *const column = column_of(value, child);
    return column->at ? column->at + column->count - latest_head(value, child->parent) : NULL;
}

void set_bookmark(Bookmark *bookmark, const Value *value, const Field *field)
{
    for (const Field *inner = field + 1; inner < field->end; inner++)
        bookmark->counts[inner->id] = column_of(value, inner)->count;
    memcpy(bookmark->totals, value->totals, sizeof value->totals);
}

void return_to_bookmark(const Bookmark *bookmark, Value *value, const Field *field)
{
    for (const Field *inner = field + 1; inner < field->end; inner++)
        column_of(value, inner)->count = bookmark->counts[inner->id];
    memcpy(value->totals, bookmark->totals, sizeof value->totals);
}

int64_t heads_before(const Value *value, const Field *child, int64_t parent_heads)
{
    const int64_t *const heads = column_of(value, child->parent)->at;
    int64_t count = 0;
    for (int64_t i = 0; i < parent_heads; i++)
        if (is_taken(child, heads[i]))
            count += rounds_of(child->parent, heads[i]);
    return count;
}

uint64_t rank_of_head(int64_t head)
{
    return 2 * (uint64_t)imaxabs(head) - (head > 0);
}

int64_t count_heads(const Value *value)
{
    int64_t count = 0;
    for (int id = 0; id < value->format->count; id++)
        count += value->columns[id].count;
    return count;
}

bool is_simpler(const Value *a, const Value *b)
{
    if (count_heads(a) != count_heads(b))
        return count_heads(a) < count_heads(b);
    /* Up to the first head that differs, the two values' columns have the same lengths. */
    for (int id = 0; id < a->format->count; id++) {
        const Column ours = a->columns[id], theirs = b->columns[id];
        for (int64_t i = 0; i < ours.count; i++)
            if (ours.at[i] != theirs.at[i])
                return rank_of_head(ours.at[i]) < rank_of_head(theirs.at[i]);
    }
    return false;
}
