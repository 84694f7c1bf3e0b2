/* Where chance would not keep a group's promises, its numbers are worked out beforehand. */
#pragma once
#include "../data/value.h"
#include "spec.h"

/* Rows of values for the first numbers of the group. A sampler takes them in order, and passes over
 * any that its other rules forbid. */
typedef struct {
    int64_t *at; /* the caller frees it */
    int64_t count;
    int width;
} Proposals;

/* Each is for a group whose count has just been added to the value. */

/* The edges of a graph that keeps all of the group's promises. */
Proposals propose_edges(const Value *value, const Field *group, InputSpec spec, uint64_t *state);

/* Every row that there can be, if the group needs much of them; or else none. The style is the
 * first number's, and the shape is the whole input's. An extreme shape gets the rows at its end. */
Proposals propose_all_rows(const Value *value, const Field *group, ValueStyle style,
                           ValueStyle shape, uint64_t *state);
