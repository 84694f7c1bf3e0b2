/* The moves that put the same values in a simpler order. */
#include "../data/rows.h"
#include "drafts.h"

/* Sorts the list if `row` is NOWHERE. Otherwise it swaps that row with the one before. */
static void try_order(ShrinkState *shrinker, Cell list, int64_t row)
{
    Value *const draft = copy_value(shrinker->best);
    const ListRows rows = rows_of_list(draft, list.field, list.index);
    int64_t *const order =
        row == NOWHERE ? sorted_order(&rows) : numbers_below(rows.count, NULL, false);
    if (row != NOWHERE) {
        order[row - 1] = row;
        order[row] = row - 1;
    }
    reorder_rows(&rows, list.field, order);
    free(order);
    free_list_rows(rows);
    offer_draft(shrinker, draft, NULL);
}

static void sort_list(ShrinkState *shrinker, Cell list)
{
    if (places_of(shrinker, list) > 1)
        try_order(shrinker, list, NOWHERE);
    for (int64_t row = places_of(shrinker, list) - 1; row > 0 && row < shrinker->parts; row--)
        if (row < places_of(shrinker, list))
            try_order(shrinker, list, row);
}

void sort_lists(ShrinkState *shrinker)
{
    const Format *const format = shrinker->best->format;
    for (const Field *field = format->at; field < format->at->end; field++)
        for (Cell list = {field, 0}; is_list(field) && list.index < shrinker->parts; list.index++)
            sort_list(shrinker, list);
}

/* Whether the field is a letter, a vertex or an index, for which another may do as well. */
static bool is_name(const Field *field)
{
    return field->kind == LETTER || (is_plain_number(field) && field->max->kind != CONSTANT);
}

/* For u in `m ( u 1 n  v 1 n )` it gives v. For any other field it gives NULL. */
static const Field *other_end(const Field *field)
{
    const Field *const other = field->kind == NUMBER ? number_in(field->parent, 1) : NULL;
    const bool is_edge = other && field == number_in(field->parent, 0) && are_beside(field, other);
    return is_edge && is_name(field) && is_name(other) ? other : NULL;
}

static void put_lower_ends_first(Value *draft)
{
    for (const Field *field = draft->format->at; field < draft->format->at->end; field++) {
        const Field *const other = other_end(field);
        for (int64_t i = 0; other && i < column_of(draft, field)->count; i++) {
            int64_t *const first = head_at(draft, (Cell){field, i});
            int64_t *const second = head_at(draft, (Cell){other, i});
            const int64_t lower = smaller(*first, *second);
            *second = larger(*first, *second);
            *first = lower;
        }
    }
}

/* Swaps two labels everywhere. It tries that with each edge's lower end first, and then without. */
static void try_exchange(ShrinkState *shrinker, const Field *like, int64_t a, int64_t b)
{
    Value *const draft = copy_value(shrinker->best);
    for (const Field *field = draft->format->at; field < draft->format->at->end; field++) {
        const Column *const column = column_of(draft, field);
        for (int64_t i = 0; i < column->count && is_name(field) && field->kind == like->kind; i++)
            if (column->at[i] == a || column->at[i] == b)
                column->at[i] = column->at[i] == a ? b : a;
    }
    Value *const turned = copy_value(draft);
    put_lower_ends_first(turned);
    const bool is_taken_turned = offer_draft(shrinker, turned, NULL);
    if (is_taken_turned)
        free_value(draft);
    else
        offer_draft(shrinker, draft, NULL);
}

void exchange_labels(ShrinkState *shrinker)
{
    const Cells cells = cells_to_lower(shrinker);
    for (int i = 0; i < cells.count && !shrinker->is_stopped; i++) {
        const Cell cell = cells.at[i];
        if (!is_name(cell.field) || !has_cell(shrinker->best, cell))
            continue;
        const int64_t head = *head_at(shrinker->best, cell);
        try_exchange(shrinker, cell.field, head, simplest_head(cell.field));
        if (head > 0)
            try_exchange(shrinker, cell.field, head, head - 1);
    }
    free(cells.at);
}
