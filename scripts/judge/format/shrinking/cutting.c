/* The moves that leave fewer elements. */
#include "drafts.h"
#include "relabelling.h"

enum { MANY_CASES = 10000, PARTS_OF_CASES = 8 };

/* The ways to renumber labels after a cut, best first. NULL leaves the labels as they are. */
static Relabelling *const relabellings[] = {
    contract_vertices, remove_vertices, follow_labels, drop_held_labels, NULL, guess_labels};

typedef enum { TAKEN, NOT_TAKEN, UNSUITED } CutResult;

/* The places `first`, `first + step` and so on, below `end`. */
typedef struct {
    int64_t first, end, step;
} Positions;

/* Drops places from a draft, which it frees. */
static CutResult try_cut(ShrinkState *shrinker, Value *draft, Cell size, Positions gone,
                         Relabelling *relabel)
{
    const int64_t places = *head_at(draft, size);
    Cut cut = {size.field, size.index, places, .is_gone = allocate((size_t)places)};
    for (int64_t place = gone.first; place < gone.end; place += gone.step) {
        cut.is_gone[place] = true;
        cut.amount++;
    }
    CutResult result = UNSUITED;
    const bool suits = !relabel || relabel(&cut, draft);
    if (suits)
        result = offer_draft(shrinker, draft, &cut) ? TAKEN : NOT_TAKEN;
    else
        free_value(draft);
    free(cut.is_gone);
    free(cut.renamed);
    free(cut.is_edge_gone);
    return result;
}

/* Tries dropping each span of that length, from the last, so that the earliest cause of the failure
 * is what remains. False if the relabelling does not suit the format. */
static bool drop_each_span(ShrinkState *shrinker, Cell size, int64_t span, Relabelling *relabel)
{
    const int64_t least = larger(size.field->kind == LONG_NUMBER ? 1 : size.field->range.low,
                                 size.field == shrinker->best->format->case_count);
    for (int64_t end = places_of(shrinker, size); end > 0; end -= span) {
        const int64_t places = places_of(shrinker, size), first = larger(end - span, 0);
        if (end > places || places - (end - first) < least)
            continue;
        const Positions gone = {first, end, 1};
        const CutResult result = try_cut(shrinker, copy_value(shrinker->best), size, gone, relabel);
        if (result == UNSUITED)
            return false;
    }
    return true;
}

/* Cuts the cases into at most 8 parts: a failure that needs many cases is not worth finer cuts. */
void drop_whole_cases(ShrinkState *shrinker)
{
    const Cell count = {shrinker->best->format->case_count, 0};
    if (!count.field)
        return;
    for (int64_t span = places_of(shrinker, count); span > 1;) {
        const int64_t cases = places_of(shrinker, count);
        if (cases / span > (cases > MANY_CASES ? 1 : PARTS_OF_CASES))
            return;
        span = (span + 1) / 2;
        drop_each_span(shrinker, count, span, NULL);
    }
}

/* Half the span. A size with a promise, such as {n%2==0}, gets even spans while they are long. */
static int64_t next_span(const Field *size, int64_t span)
{
    const int64_t half = (span + 1) / 2;
    return size->checks.count > 0 && half > 3 ? half + half % 2 : half;
}

static void drop_spans_of(ShrinkState *shrinker, Cell size, Relabelling *relabel)
{
    int64_t span = places_of(shrinker, size);
    while (span > 0) {
        span = next_span(size.field, span);
        if (places_of(shrinker, size) / span > shrinker->parts)
            return;
        const bool suits = drop_each_span(shrinker, size, span, relabel);
        if (!suits || span == 1)
            return;
        span = smaller(span, places_of(shrinker, size));
    }
}

void drop_spans(ShrinkState *shrinker)
{
    const Format *const format = shrinker->best->format;
    for (const Field *field = format->at; field < format->at->end; field++) {
        if (field->kind != LONG_NUMBER && !field->is_size)
            continue;
        for (Cell size = {field, 0}; has_cell(shrinker->best, size) && size.index < shrinker->parts;
             size.index++)
            for (int i = 0; i < LENGTH(relabellings); i++)
                drop_spans_of(shrinker, size, relabellings[i]);
    }
}

/* Adds each head of a row to that of the row before. Two inner lists lie side by side in their
 * column, so adding their lengths joins them. */
static void join_row(Value *draft, const Field *group, int64_t row)
{
    for (const Field *child = group + 1; child < group->end; child = child->end) {
        if (!has_head(child) || child->kind == CHOICE)
            continue;
        int64_t *const heads = column_of(draft, child)->at + row - 1;
        heads[0] = is_list(child) ? heads[0] + heads[1] : wrapped_sum(child, heads[0], heads[1]);
        heads[1] = 0;
    }
}

/* Joins each row to the one before, and drops the emptied rows if it can lower their count. */
static bool try_joining(ShrinkState *shrinker, Cell list, Positions rows)
{
    const Field *const group = list.field, *const size = counter_of(group);
    Value *const draft = copy_value(shrinker->best);
    const int64_t first = heads_before(draft, group + 1, list.index);
    for (int64_t row = rows.first; row < rows.end; row += rows.step)
        join_row(draft, group, first + row);
    if (size && are_beside(size, group))
        return try_cut(shrinker, draft, (Cell){size, list.index}, rows, NULL) == TAKEN;
    return offer_draft(shrinker, draft, NULL);
}

/* A long list is joined in pairs all at once, and a short one a pair at a time. */
static void join_rows(ShrinkState *shrinker, Cell list)
{
    bool is_halved = true;
    while (is_halved && places_of(shrinker, list) > shrinker->parts)
        is_halved = try_joining(shrinker, list, (Positions){1, places_of(shrinker, list), 2});
    for (int64_t row = places_of(shrinker, list) - 1; row > 0 && is_halved; row--)
        if (row < places_of(shrinker, list))
            try_joining(shrinker, list, (Positions){row, row + 1, 1});
}

void join_neighbours(ShrinkState *shrinker)
{
    const Format *const format = shrinker->best->format;
    for (const Field *group = format->at + 1; group < format->at->end; group++)
        for (Cell list = {group, 0};
             group->kind == GROUP && has_cell(shrinker->best, list) && list.index < shrinker->parts;
             list.index++)
            join_rows(shrinker, list);
}
