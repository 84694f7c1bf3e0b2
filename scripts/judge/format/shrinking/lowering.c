/* The moves that bring one value nearer to the simplest, alone or with others. */
#include "drafts.h"

enum { NEIGHBOURS = 2, SHORT_STEP = 16 };

/* What else changes when one head is lowered: nothing; all that equal it; another head, by the same
 * amount; or another head, the opposite way. */
typedef enum { BY_ITSELF, WITH_EQUALS, SHIFTING_OTHER, PASSING_TO_OTHER } MoveKind;

typedef struct {
    Cell cell;
    MoveKind kind;
    Cell other;
} Move;

static void replace_equals(Value *draft, const Field *like, int64_t old, int64_t target)
{
    for (const Field *field = draft->format->at; field < draft->format->at->end; field++) {
        if (field->kind != like->kind || (field->is_size && !like->is_size))
            continue;
        const Column *const column = column_of(draft, field);
        for (int64_t i = 0; i < column->count; i++)
            if (column->at[i] == old)
                column->at[i] = target;
    }
}

static bool can_move(const ShrinkState *shrinker, Move move)
{
    return !shrinker->is_stopped && has_cell(shrinker->best, move.cell) &&
           has_cell(shrinker->best, move.other);
}

static bool try_target(ShrinkState *shrinker, Move move, int64_t target)
{
    if (!can_move(shrinker, move) || !is_within(move.cell.field->range, target))
        return false;
    const int64_t old = *head_at(shrinker->best, move.cell), change = capped_sum(target, -old);
    if (rank_of_head(target) >= rank_of_head(old))
        return false;
    Value *const draft = copy_value(shrinker->best);
    int64_t *const other = head_at(draft, move.other);
    if (move.kind == WITH_EQUALS)
        replace_equals(draft, move.cell.field, old, target);
    if (move.kind == SHIFTING_OTHER)
        *other = capped_sum(*other, change);
    if (move.kind == PASSING_TO_OTHER)
        *other = wrapped_sum(move.other.field, *other, -change);
    *head_at(draft, move.cell) = target;
    return offer_draft(shrinker, draft, NULL);
}

/* A number between the two, for a binary search. Between 1 and 1e9 it is about 3e4, and not 5e8. */
static int64_t between(int64_t near, int64_t far)
{
    const int64_t base = larger(imaxabs(near), 1);
    int64_t factor = 1;
    while (imaxabs(far) / base / factor / factor >= 4)
        factor *= 2;
    if (factor <= 2)
        return midway(near, far);
    return far < 0 ? -base * factor : base * factor;
}

/* Searches for the simplest value that fails, between one that passes and one that fails. */
static void search_between(ShrinkState *shrinker, Move move, int64_t passing, int64_t failing)
{
    while (imaxabs(failing - passing) > 1 && can_move(shrinker, move)) {
        const int64_t middle = between(passing, failing);
        const bool still_fails = try_target(shrinker, move, middle);
        if (still_fails)
            failing = middle;
        else
            passing = middle;
    }
}

/* Tries the five simplest values, then the head's last digit, and then the head with the other
 * sign. */
static bool try_simplest(ShrinkState *shrinker, Move move, int64_t head)
{
    const int64_t first = simplest_head(move.cell.field);
    const int64_t targets[] = {first,
                               capped_sum(first, 1),
                               capped_sum(first, -1),
                               capped_sum(first, 2),
                               capped_sum(first, -2),
                               head % 10,
                               -head};
    bool has_moved = false;
    for (int i = 0; i < LENGTH(targets) && !has_moved; i++)
        has_moved = try_target(shrinker, move, targets[i]);
    return has_moved;
}

/* Tries a short step first, and searches on toward `passing` only if that still fails. */
static bool step_then_search(ShrinkState *shrinker, Move move, int64_t step, int64_t passing)
{
    if (!can_move(shrinker, move))
        return false;
    const int64_t head = *head_at(shrinker->best, move.cell), sign = head < passing ? -1 : 1;
    const int64_t near = head - sign * step;
    const int64_t further = head - sign * smaller(SHORT_STEP, imaxabs(head - passing));
    const bool has_moved = try_target(shrinker, move, near);
    if (!has_moved)
        return false;
    const bool has_moved_further = try_target(shrinker, move, further);
    if (has_moved_further)
        search_between(shrinker, move, passing, further);
    else
        search_between(shrinker, move, further, near);
    return true;
}

static void lower_one(ShrinkState *shrinker, Move move)
{
    if (!can_move(shrinker, move))
        return;
    const int64_t head = *head_at(shrinker->best, move.cell);
    const int64_t simplest = simplest_head(move.cell.field), half = midway(simplest, head);
    const bool is_simple = try_simplest(shrinker, move, head);
    if (is_simple)
        return;
    bool has_moved = try_target(shrinker, move, half);
    if (has_moved)
        search_between(shrinker, move, simplest, half);
    /* A step of two keeps a number's parity, and passes over a number that it must not equal. */
    for (int64_t step = 1; step <= 2 && !has_moved; step++)
        has_moved = step_then_search(shrinker, move, step, half);
}

/* Lowers one number of a pair: to its simplest, as far as the other allows, or by search. */
static void lower_pair(ShrinkState *shrinker, Move move)
{
    const int64_t simplest = simplest_head(move.cell.field);
    const bool is_simplest = try_target(shrinker, move, simplest);
    if (is_simplest || !can_move(shrinker, move))
        return;
    const int64_t head = *head_at(shrinker->best, move.cell);
    const int64_t full = head > 0 ? move.other.field->range.high : move.other.field->range.low;
    const int64_t room = capped_sum(full, -*head_at(shrinker->best, move.other));
    if (move.kind == PASSING_TO_OTHER && imaxabs(room) < imaxabs(head))
        try_target(shrinker, move, capped_sum(head, -room));
    step_then_search(shrinker, move, 1, simplest);
}

void lower_values(ShrinkState *shrinker)
{
    const Cells cells = cells_to_lower(shrinker);
    for (int i = 0; i < cells.count; i++) {
        lower_one(shrinker, (Move){cells.at[i], WITH_EQUALS, cells.at[i]});
        lower_one(shrinker, (Move){cells.at[i], BY_ITSELF, cells.at[i]});
    }
    free(cells.at);
}

/* A failure may need two numbers to keep their difference or their sum, so they move together. */
void lower_pairs(ShrinkState *shrinker)
{
    const Cells cells = cells_to_lower(shrinker);
    for (int i = 0; i < cells.count; i++) {
        for (int j = i + 1; j < cells.count && j <= i + NEIGHBOURS; j++) {
            lower_pair(shrinker, (Move){cells.at[i], SHIFTING_OTHER, cells.at[j]});
            lower_pair(shrinker, (Move){cells.at[i], PASSING_TO_OTHER, cells.at[j]});
        }
    }
    free(cells.at);
}
