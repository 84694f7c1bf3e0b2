/* The repetitions of one list, as rows that can be compared and put in another order. */
#pragma once
#include "value.h"

typedef struct {
    const Value *value;
    const Field *list;
    int64_t count;
    int64_t **starts; /* for each field inside, where each row starts in its column, and the end */
    Fields keys;      /* the fields to compare; with none, the simpler row comes first */
} ListRows;

/* The rows of the list that has just ended. */
ListRows latest_rows(const Value *value, const Field *list, Fields keys);

/* The rows of any one list: `instance` is 0 for the first time that the list comes. */
ListRows rows_of_list(const Value *value, const Field *list, int64_t instance);

void free_list_rows(ListRows rows);

/* Below 0, 0 or above 0. Rows count from 0. */
int compare_list_rows(const ListRows *rows, int64_t a, int64_t b);

/* The rows' numbers, the least row first; equal rows keep their order. The caller frees them. */
int64_t *sorted_order(const ListRows *rows);

/* Changes the value, so that row i is the one that was order[i]. Only the part's heads move; the
 * part is the list itself, or one of its children. */
void reorder_rows(const ListRows *rows, const Field *part, const int64_t *order);
