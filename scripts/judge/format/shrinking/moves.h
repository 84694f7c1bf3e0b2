/* The moves from a failing input to simpler ones. A pass offers those of one sort, and goes on
 * from each that is taken. It need not care whether they are legal, new or simpler. */
#pragma once
#include "../format.h"

typedef struct ShrinkState {
    Value *best;
    int64_t parts; /* a pass cuts a list into about this many at most */
    bool is_stopped;

    /* Takes over a candidate, which may be NULL. True if it has become the best. */
    bool (*offer)(struct ShrinkState *shrinker, Value *candidate);
} ShrinkState;

typedef void ShrinkingPass(ShrinkState *shrinker);

/* cutting.c: fewer elements. */
ShrinkingPass drop_whole_cases, drop_spans, join_neighbours;

/* flattening.c: simpler values, many at once. */
ShrinkingPass flatten_spans, close_value_gaps;

/* respelling.c: simpler names, wherever each comes. */
ShrinkingPass shorten_names;

/* lowering.c: simpler values, one by one. */
ShrinkingPass lower_values, lower_pairs;

/* ordering.c: the same values, in a simpler order. */
ShrinkingPass sort_lists, exchange_labels;
