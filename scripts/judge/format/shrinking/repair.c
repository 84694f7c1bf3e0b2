#include "repair.h"

#include "../data/expression.h"
#include "../kinds/kind.h"
#include "../promises/promise.h"

typedef struct {
    const Value *draft;
    int64_t *next; /* for each field, how many of the draft's heads have been passed */
    Cut cut;
    Value *value;
} Repairer;

bool is_counted_by(const Field *list, const Field *size)
{
    return is_list(list) && (list == size || mentions_field(list->max, size));
}

bool is_label_of(const Field *number, const Field *size)
{
    if (!is_plain_number(number))
        return false;
    if (mentions_field(number->max, size))
        return true;
    if (mentions_field(number->max, number->parent))
        return is_counted_by(number->parent, size);
    const Field *const other = last_mentioned(number->max);
    return other && is_label_of(other, size);
}

int64_t first_label(const Field *number)
{
    /* In `u 0 n-1  v u+1 n-1`, v is never 0, but it counts from there as u does. */
    const Field *const other = last_mentioned(number->min);
    return other && !other->is_size ? first_label(other) : number->range.low > 0;
}

static int64_t take_head(Repairer *repairer, const Field *field)
{
    repairer->next[field->id]++;
    return column_of(repairer->draft, field)->at[repairer->next[field->id] - 1];
}

static bool is_in_cut(const Repairer *repairer, const Field *field)
{
    return field && repairer->next[field->id] == repairer->cut.instance + 1;
}

static void pass_over_round(Repairer *repairer, const Field *field, int64_t head)
{
    for (const Field *child = field + 1; child < field->end; child = child->end) {
        if (!has_head(child) || !is_taken(child, head))
            continue;
        const int64_t child_head = take_head(repairer, child);
        for (int64_t round = 0; round < rounds_of(child, child_head); round++)
            pass_over_round(repairer, child, child_head);
    }
}

/* The head after the cut: a size is lowered, and a label is renumbered. */
static int64_t after_cut(const Repairer *repairer, const Field *field, int64_t head)
{
    const Cut *const cut = &repairer->cut;
    if (field == cut->size && is_in_cut(repairer, field))
        return head - cut->amount;
    if (cut->edges && field == counter_of(cut->edges) && is_in_cut(repairer, field))
        return head - cut->edges_gone;
    if (!cut->renamed || !is_in_cut(repairer, cut->size) || !is_label_of(field, cut->size))
        return head;
    const int64_t place = head - first_label(field);
    return place >= 0 && place < cut->places ? first_label(field) + cut->renamed[place] : head;
}

/* Whether the cut drops that repetition. The list is lined up with the last places, so in a list of
 * n-1 parents the first is for vertex 2. A list of 2*n goes through the places twice. */
static bool is_cut_out(const Cut *cut, const Field *list, int64_t round, int64_t rounds)
{
    if (list == cut->edges)
        return cut->is_edge_gone[round];
    return cut->is_gone[cut->places - 1 - (rounds - 1 - round) % cut->places];
}

static bool repair_field(Repairer *repairer, const Field *field);

static bool repair_round(Repairer *repairer, const Field *field, int64_t head)
{
    bool is_repaired = true;
    for (const Field *child = field + 1; child < field->end && is_repaired; child = child->end)
        if (has_head(child) && is_taken(child, head))
            is_repaired = repair_field(repairer, child);
    return is_repaired;
}

static bool repair_field(Repairer *repairer, const Field *field)
{
    Value *const value = repairer->value;
    const Cut *const cut = &repairer->cut;
    const int64_t old = take_head(repairer, field);
    const Interval bounds =
        field->kind == LONG_NUMBER ? (Interval){1, BEYOND} : bounds_of(field, value);
    if (bounds.low > bounds.high)
        return false;
    const int64_t head = held_within(bounds, after_cut(repairer, field, old));
    const int64_t rounds = rounds_of(field, old);
    int64_t excess = rounds - rounds_of(field, head), kept = 0;
    if (excess < 0)
        return false;
    add_head(value, field, head);
    const bool follows_cut = excess > 0 && is_in_cut(repairer, cut->size) &&
                             (field == cut->edges || is_counted_by(field, cut->size));
    for (int64_t round = 0; round < rounds; round++) {
        const bool is_cut = follows_cut && is_cut_out(cut, field, round, rounds);
        if (excess > 0 && (is_cut || excess == rounds - round)) {
            pass_over_round(repairer, field, old);
            excess--;
            continue;
        }
        kept++;
        column_of(value, field)->repetition = kept;
        const bool is_repaired = repair_round(repairer, field, old);
        if (!is_repaired)
            return false;
    }
    for (int i = 0; i < field->promises.count; i++)
        if (field->promises.at[i].kind->repair)
            field->promises.at[i].kind->repair(&field->promises.at[i], value);
    return field->kind != LONG_NUMBER || is_plainly_spelt(value, field);
}

Value *repaired(const Value *draft, const Cut *cut)
{
    const Format *const format = draft->format;
    Repairer repairer = {draft, allocate((size_t)format->count * sizeof(int64_t)),
                         cut ? *cut : (Cut){0}, new_value(format)};
    const bool is_whole = repair_field(&repairer, format->at);
    free(repairer.next);
    if (is_whole)
        return repairer.value;
    free_value(repairer.value);
    return NULL;
}
