/* The moves that make many values simpler at once. */
#include "../promises/graph.h"
#include "drafts.h"

enum { SHORTEST_SPAN = 4 };

static bool is_plain_value(const Field *field)
{
    return (field->kind == NUMBER && !field->is_size) || field->kind == LETTER;
}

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
        if (is_plain_value(field))
            flatten_column(shrinker, field);
}

/* The different values of the numbers that are no sizes, and 0, in order. */
static Column values_in(const Value *value)
{
    Column all = {allocate((size_t)(count_heads(value) + 1) * sizeof(int64_t)), .count = 1};
    for (const Field *field = value->format->at; field < value->format->at->end; field++)
        for (int64_t i = 0; i < column_of(value, field)->count; i++)
            if (field->kind == NUMBER && !field->is_size)
                all.at[all.count++] = column_of(value, field)->at[i];
    qsort(all.at, (size_t)all.count, sizeof *all.at, compare_int64);
    int64_t kept = 1;
    for (int64_t i = 1; i < all.count; i++)
        if (all.at[i] != all.at[kept - 1])
            all.at[kept++] = all.at[i];
    all.count = kept;
    return all;
}

static int64_t place_among(Column values, int64_t head)
{
    const int64_t *const found =
        bsearch(&head, values.at, (size_t)values.count, sizeof head, compare_int64);
    return found - values.at;
}

/* Where only order and sign matter, one move makes all the numbers small. */
void close_value_gaps(ShrinkState *shrinker)
{
    const Column values = values_in(shrinker->best);
    Value *const draft = copy_value(shrinker->best);
    for (const Field *field = draft->format->at; field < draft->format->at->end; field++) {
        if (field->kind != NUMBER || field->is_size)
            continue;
        const int64_t start = larger(simplest_head(field) - 1, 0) - place_among(values, 0);
        const Column *const column = column_of(draft, field);
        for (int64_t i = 0; i < column->count; i++)
            column->at[i] = capped_sum(start, place_among(values, column->at[i]));
    }
    free(values.at);
    offer_draft(shrinker, draft, NULL);
}
