#include "moves.h"

/* Those that gain the most for an attempt come first. */
static ShrinkingPass *const passes[] = {
    drop_spans,   flatten_spans, close_value_gaps, shorten_names, join_neighbours,
    lower_values, sort_lists,    exchange_labels,  lower_pairs,
};

void offer_moves(ShrinkState *shrinker)
{
    for (int i = 0; i < LENGTH(passes) && !shrinker->is_stopped; i++)
        passes[i](shrinker);
}
