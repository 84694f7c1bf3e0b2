/* An input, as one column of heads for each field, in the order of the text. With the fields `2 ( n
 * 1 9  n ( a 1 9 ) )`, the input `2 7 8 1 9` has the columns n = 2 1 and a = 7 8 9. Heads are only
 * ever added at a column's end. So a name in a bound means the last head of its column, and a group
 * that has just ended is at the end of its children's columns. */
#pragma once
#include "field.h"

typedef struct {
    int64_t *at;
    int64_t count, room;
    int64_t repetition; /* of a list that is being made, from 1 */
} Column;

struct Value {
    const Format *format;
    Column *columns;           /* by the id of the field */
    int64_t totals[MOST_SUMS]; /* so far */
};

Value *new_value(const Format *format);
Value *copy_value(const Value *value);

static inline Column *column_of(const Value *value, const Field *field)
{
    return &value->columns[field->id];
}

static inline int64_t *latest_place(const Value *value, const Field *field)
{
    const Column *const column = column_of(value, field);
    return &column->at[column->count - 1];
}

static inline int64_t latest_head(const Value *value, const Field *field)
{
    return *latest_place(value, field);
}

void add_head(Value *value, const Field *field, int64_t head);

/* The heads of a list's child, in the latest of those lists. */
int64_t *latest_heads(const Value *value, const Field *child);

/* The lengths of the columns inside a field, so that what is added later can be taken back. */
typedef struct {
    int64_t counts[FIELD_ROOM];
    int64_t totals[MOST_SUMS];
} Bookmark;

void set_bookmark(Bookmark *bookmark, const Value *value, const Field *field);
void return_to_bookmark(const Bookmark *bookmark, Value *value, const Field *field);

/* How many heads of the child belong to the first `parent_heads` heads of its parent. */
int64_t heads_before(const Value *value, const Field *child, int64_t parent_heads);

/* 0, 1, -1, 2, -2 ... have the ranks 0, 1, 2, 3, 4 ... */
uint64_t rank_of_head(int64_t head);

int64_t count_heads(const Value *value);
