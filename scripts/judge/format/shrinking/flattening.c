/* The moves that make many values simpler at once. */
#include "../promises/graph.h"
#include "drafts.h"

enum { SHORTEST_SPAN = 4 };

static void flatten_span(ShrinkState *shrinker, const Field *field, int64_t first, int64_t span)
{
    Value *const draft = copy_value(shrinker->best);
    const Column *const column = column_of(draft, field);
    for (int64_t i = first; i < first + span && i < column->count; i++)
        column->at[i] = simplest_head(field);
    offer_draft(shrinker, draft, NULL);
}

static void flatten_column(ShrinkState *shrinker, const Field *field)
{
    const int64_t count = column_of(shrinker->best, field)->count;
    const int64_t shortest = larger(smaller(count, SHORTEST_SPAN), 2);
    for (int64_t span = count; span >= shortest && count / span <= shrinker->parts;
         span = (span + 1) / 2)
        for (int64_t first = 0; first < count && !shrinker->is_stopped; first += span)
            flatten_span(shrinker, field, first, span);
}

/* Most values have nothing to do with a failure, so they go to the simplest many at a time. */
void flatten_spans(ShrinkState *shrinker)
{
    const Format *const format = shrinker->best->format;
    for (const Field *field = format->at; field < format->at->end; field++)
        if (is_plain_number(field) || field->kind == LETTER)
            flatten_column(shrinker, field);
}

/* Replaces each number by its rank among them all, so 70 -5 900 70 becomes 1 -1 2 1. Where a
 * failure needs only their order and signs, this one move makes them all small. */
void close_value_gaps(ShrinkState *shrinker)
{
    Value *const draft = copy_value(shrinker->best);
    const Field *const root = draft->format->at;
    int64_t *const ranks = allocate((size_t)(count_heads(draft) + 1) * sizeof *ranks);
    int64_t *rank = ranks + 1; /* ranks[0] is for the number 0 */
    for (const Field *field = root; field < root->end; field++)
        for (int64_t i = 0; i < column_of(draft, field)->count && is_plain_number(field);
             i++, rank++)
            *rank = column_of(draft, field)->at[i];
    close_gaps(ranks, (size_t)(rank - ranks));
    rank = ranks + 1;
    for (const Field *field = root; field < root->end; field++)
        for (int64_t i = 0; i < column_of(draft, field)->count && is_plain_number(field);
             i++, rank++)
            column_of(draft, field)->at[i] =
                capped_sum(larger(simplest_head(field) - 1, 0), *rank - ranks[0]);
    free(ranks);
    offer_draft(shrinker, draft, NULL);
}
