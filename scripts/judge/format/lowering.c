/* The moves that bring values nearer to the simplest. */
#include "drafts.h"
#include "graph.h"

enum { SHORTEST_SPAN = 4, NEIGHBOURS = 2, NEAR = 2, SHORT_STEP = 16 };

static bool is_plain_value(const Field *field)
{
    return (field->kind == NUMBER && !field->is_size) || field->kind == LETTER;
}

static void flatten_span(Descent *descent, const Field *field, int64_t first, int64_t span)
{
    Value *const draft = copy_value(descent->best);
    const Column *const column = column_of(draft, field);
    for (int64_t i = first; i < first + span && i < column->count; i++)
        column->at[i] = simplest_head(field);
    offer_draft(descent, draft, NULL);
}

/* Most values have nothing to do with a failure, so they go to the simplest many at a time. */
void flatten_spans(Descent *descent)
{
    const Format *const format = descent->best->format;
    for (const Field *field = format->at; field < format->at->end; field++) {
        const int64_t count = is_plain_value(field) ? column_of(descent->best, field)->count : 0;
        for (int64_t span = count; span > 1 && count / span <= descent->parts;
             span = (span + 1) / 2)
            for (int64_t first = 0;
                 first < count && (span >= SHORTEST_SPAN || span == count) && !descent->is_stopped;
                 first += span)
                flatten_span(descent, field, first, span);
    }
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
void close_value_gaps(Descent *descent)
{
    const Column values = values_in(descent->best);
    Value *const draft = copy_value(descent->best);
    for (const Field *field = draft->format->at; field < draft->format->at->end; field++) {
        if (field->kind != NUMBER || field->is_size)
            continue;
        const int64_t start = larger(simplest_head(field) - 1, 0) - place_among(values, 0);
        const Column *const column = column_of(draft, field);
        for (int64_t i = 0; i < column->count; i++)
            column->at[i] = capped_sum(start, place_among(values, column->at[i]));
    }
    free(values.at);
    offer_draft(descent, draft, NULL);
}

/* One head moves, and what goes with it. */
typedef enum { BY_ITSELF, WITH_EQUALS, SHIFTING_OTHER, PASSING_TO_OTHER } Company;

typedef struct {
    Cell cell;
    Company company;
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

static bool can_move(const Descent *descent, Move move)
{
    return !descent->is_stopped && has_cell(descent->best, move.cell) &&
           has_cell(descent->best, move.other);
}

static bool try_target(Descent *descent, Move move, int64_t target)
{
    if (!can_move(descent, move) || !is_within(move.cell.field->range, target))
        return false;
    const int64_t old = *head_at(descent->best, move.cell), change = capped_sum(target, -old);
    if (rank_of_head(target) >= rank_of_head(old))
        return false;
    Value *const draft = copy_value(descent->best);
    int64_t *const other = head_at(draft, move.other);
    if (move.company == WITH_EQUALS)
        replace_equals(draft, move.cell.field, old, target);
    if (move.company == SHIFTING_OTHER)
        *other = capped_sum(*other, change);
    if (move.company == PASSING_TO_OTHER)
        *other = wrapped_sum(move.other.field, *other, -change);
    *head_at(draft, move.cell) = target;
    return offer_draft(descent, draft, NULL);
}

/* While two numbers differ greatly, it halves the number of binary digits between them. */
static int64_t between(int64_t near, int64_t far)
{
    const int64_t base = larger(imaxabs(near), 1);
    int64_t factor = 1;
    while (imaxabs(far) / base / factor / factor >= 4)
        factor *= 2;
    return factor > 2 ? (far < 0 ? -base : base) * factor : midway(near, far);
}

/* The input is known to pass at one end, and to fail at the other. */
static void search_between(Descent *descent, Move move, int64_t passing, int64_t failing)
{
    while (imaxabs(failing - passing) > 1 && can_move(descent, move)) {
        const int64_t middle = between(passing, failing);
        if (try_target(descent, move, middle))
            failing = middle;
        else
            passing = middle;
    }
}

/* The few simplest, then its last digit, and then the same without a sign. */
static bool try_simplest(Descent *descent, Move move, int64_t head)
{
    const int64_t simplest = simplest_head(move.cell.field);
    for (int64_t step = 0; step <= NEAR; step++)
        if (try_target(descent, move, capped_sum(simplest, step)) ||
            try_target(descent, move, capped_sum(simplest, -step)))
            return true;
    return try_target(descent, move, head % 10) || try_target(descent, move, -head);
}

/* A search is costly, so it waits until a short step has shown that it will lead somewhere. It
 * goes no further than `passing`. */
static bool step_then_search(Descent *descent, Move move, int64_t step, int64_t passing)
{
    if (!can_move(descent, move))
        return false;
    const int64_t head = *head_at(descent->best, move.cell), sign = head < passing ? -1 : 1;
    const int64_t near = head - sign * step;
    const int64_t further = head - sign * smaller(SHORT_STEP, imaxabs(head - passing));
    if (!try_target(descent, move, near))
        return false;
    if (try_target(descent, move, further))
        search_between(descent, move, passing, further);
    else
        search_between(descent, move, further, near);
    return true;
}

static void lower_one(Descent *descent, Move move)
{
    if (!can_move(descent, move))
        return;
    const int64_t head = *head_at(descent->best, move.cell);
    const int64_t simplest = simplest_head(move.cell.field), half = midway(simplest, head);
    if (try_simplest(descent, move, head))
        return;
    /* A step of two keeps a number's parity, and passes over a number that it must not equal. */
    if (try_target(descent, move, half))
        search_between(descent, move, simplest, half);
    else if (!step_then_search(descent, move, 1, half))
        step_then_search(descent, move, 2, half);
}

/* It first tries all the way, and then as far as the other number has room for. */
static void lower_pair(Descent *descent, Move move)
{
    const int64_t simplest = simplest_head(move.cell.field);
    if (try_target(descent, move, simplest) || !can_move(descent, move))
        return;
    const int64_t head = *head_at(descent->best, move.cell);
    const int64_t full = head > 0 ? move.other.field->range.high : move.other.field->range.low;
    const int64_t room = capped_sum(full, -*head_at(descent->best, move.other));
    if (move.company == PASSING_TO_OTHER && imaxabs(room) < imaxabs(head))
        try_target(descent, move, capped_sum(head, -room));
    step_then_search(descent, move, 1, simplest);
}

void lower_values(Descent *descent)
{
    const Cells cells = cells_to_lower(descent);
    for (int i = 0; i < cells.count; i++) {
        lower_one(descent, (Move){cells.at[i], WITH_EQUALS, cells.at[i]});
        lower_one(descent, (Move){cells.at[i], BY_ITSELF, cells.at[i]});
    }
    free(cells.at);
}

/* A failure may need a difference or a sum, which no single value can change. */
void lower_pairs(Descent *descent)
{
    const Cells cells = cells_to_lower(descent);
    for (int i = 0; i < cells.count; i++) {
        for (int j = i + 1; j < cells.count && j <= i + NEIGHBOURS; j++) {
            lower_pair(descent, (Move){cells.at[i], SHIFTING_OTHER, cells.at[j]});
            lower_pair(descent, (Move){cells.at[i], PASSING_TO_OTHER, cells.at[j]});
        }
    }
    free(cells.at);
}
