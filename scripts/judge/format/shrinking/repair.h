/* Makes a whole value of one that a move has changed in a few places. */
#pragma once
#include "../data/value.h"

/* One size falls, and every list that it counts loses the same places. */
typedef struct {
    const Field *size;
    int64_t instance; /* which of the size's heads it is */
    int64_t places;   /* that head */
    int64_t amount;   /* by which it falls */
    bool *is_gone;    /* for each place */

    /* For each place, the one that a label of it names afterwards; or NULL to leave labels be. */
    int64_t *renamed;

    /* A list of edges between the places loses these instead, and its own count falls. */
    const Field *edges;
    bool *is_edge_gone;
    int64_t edges_gone;
} Cut;

/* Whether a list has an element for each of the size's places, or nearly. */
bool is_counted_by(const Field *list, const Field *size);

/* Whether a number names one of the size's places, as a vertex or an index does. */
bool is_label_of(const Field *number, const Field *size);

/* The label of the first place: 0 or 1. */
int64_t first_label(const Field *number);

/* Each number is brought within its bounds, and each list is cut to its count. The result need not
 * keep the promises. It is NULL if a list would have to grow. The cut may be NULL. */
Value *repaired(const Value *draft, const Cut *cut);
