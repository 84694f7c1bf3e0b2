#include "drafts.h"

enum { CELLS_PER_PART = 4, MOST_PLACES = 20000000 };

bool offer_draft(ShrinkState *shrinker, Value *draft, const Cut *cut)
{
    Value *const candidate = shrinker->is_stopped ? NULL : repaired(draft, cut);
    free_value(draft);
    return shrinker->offer(shrinker, candidate);
}

Cells cells_to_lower(const ShrinkState *shrinker)
{
    const Format *const format = shrinker->best->format;
    Cells cells = {0};
    for (const Field *field = format->at; field < format->at->end; field++) {
        if (field->kind != NUMBER && field->kind != LETTER)
            continue;
        const Column *const column = column_of(shrinker->best, field);
        int64_t count = 0;
        for (int64_t i = 0; i < column->count; i++)
            count += column->at[i] != simplest_head(field);
        for (int64_t i = 0; i < column->count && count <= CELLS_PER_PART * shrinker->parts; i++)
            if (column->at[i] != simplest_head(field))
                APPEND(&cells, ((Cell){field, i}));
    }
    return cells;
}

bool has_cell(const Value *value, Cell cell)
{
    return cell.index < column_of(value, cell.field)->count;
}

int64_t *head_at(const Value *value, Cell cell)
{
    return &column_of(value, cell.field)->at[cell.index];
}

int64_t places_of(const ShrinkState *shrinker, Cell size)
{
    const int64_t places = has_cell(shrinker->best, size) ? *head_at(shrinker->best, size) : 0;
    return places <= MOST_PLACES && !shrinker->is_stopped ? places : 0;
}

int64_t simplest_head(const Field *field)
{
    return held_within(field->range, 0);
}

int64_t wrapped_sum(const Field *field, int64_t a, int64_t b)
{
    const int64_t sum = capped_sum(a, b);
    if (is_within(field->range, sum) || field->is_size)
        return sum;
    const int64_t turn = count_within(field->range);
    return capped_sum(sum, sum > field->range.high ? -turn : turn);
}
