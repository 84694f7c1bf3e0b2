/* A move changes only a few heads. This makes the rest of the value agree with them. */
#pragma once
#include "../data/value.h"

/* A cut lowers one size, and drops the same places from every list that the size counts. */
typedef struct {
    const Field *size;
    int64_t instance; /* which of the size's heads it is */
    int64_t places;   /* the size before the cut */
    int64_t amount;   /* how many places are dropped */
    bool *is_gone;    /* for each place */

    /* The new number of each place, or NULL to leave the labels as they are. */
    int64_t *renamed;

    /* A list of edges between the places, if there is one, and the edges that it loses. */
    const Field *edges;
    bool *is_edge_gone;
    int64_t edges_gone;
} Cut;

/* Whether the list's length depends on the size, as that of `n-1 ( ... )` does on n. */
bool is_counted_by(const Field *list, const Field *size);

/* Whether a number names one of the size's places, as a vertex or an index does. */
bool is_label_of(const Field *number, const Field *size);

/* The label of the first place: 0 or 1. */
int64_t first_label(const Field *number);

/* Brings each number within its bounds, cuts each list to its count, and lets each promise repair
 * itself. The result may still be illegal. It is NULL if a list would have to grow. */
Value *repaired(const Value *draft, const Cut *cut);
