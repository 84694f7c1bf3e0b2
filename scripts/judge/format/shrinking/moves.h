/* The moves from a failing input to simpler ones. A pass offers the moves of one sort, and carries
 * on from each one that is accepted. */
#pragma once
#include "../format.h"

typedef void ShrinkingPass(ShrinkState *shrinker);

/* cutting.c: fewer elements. */
ShrinkingPass drop_spans, join_neighbours;

/* flattening.c: simpler values, many at once. */
ShrinkingPass flatten_spans, close_value_gaps;

/* short_names.c: simpler names, wherever each comes. */
ShrinkingPass shorten_names;

/* lowering.c: simpler values, one by one. */
ShrinkingPass lower_values, lower_pairs;

/* ordering.c: the same values, in a simpler order. */
ShrinkingPass sort_lists, exchange_labels;
