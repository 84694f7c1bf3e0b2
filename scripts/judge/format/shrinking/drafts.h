/* What the passes share. A draft is a copy of the best value, with a few heads changed. */
#pragma once
#include "moves.h"
#include "repair.h"

/* Repairs the draft, offers the result, and frees the draft. The cut may be NULL. */
bool offer_draft(ShrinkState *shrinker, Value *draft, const Cut *cut);

/* One head of a value. */
typedef struct {
    const Field *field;
    int64_t index;
} Cell;

typedef struct {
    Cell *at; /* the caller frees it */
    int count;
} Cells;

/* The numbers and letters that could be lowered. A field with very many is left out, as lowering
 * them one by one would take too long. */
Cells cells_to_lower(const ShrinkState *shrinker);

/* Whether the cell is still there: a move may have shortened its column. */
bool has_cell(const Value *value, Cell cell);
int64_t *head_at(const Value *value, Cell cell);

/* The head of a size or a list in the best value. It is 0 if that is gone, if shrinking has
 * stopped, or if it is too large for a table of its places; so a loop over the places then ends. */
int64_t places_of(const ShrinkState *shrinker, Cell size);

int64_t simplest_head(const Field *field);

/* a + b, wrapped into the field's range as an overflowing int would be. */
int64_t wrapped_sum(const Field *field, int64_t a, int64_t b);
