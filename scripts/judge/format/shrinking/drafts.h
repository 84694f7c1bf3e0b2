/* What the passes share. A draft is a copy of the best value, with a few heads changed. */
#pragma once
#include "moves.h"
#include "repair.h"

/* Repairs it and offers it, and frees it. The cut may be NULL. */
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

/* The numbers and letters that are not yet their simplest. A column that has very many is left out,
 * as lowering them one by one would take all the time and help nobody. */
Cells cells_to_lower(const ShrinkState *shrinker);

/* A move can leave a column shorter. */
bool has_cell(const Value *value, Cell cell);
int64_t *head_at(const Value *value, Cell cell);

/* The head of a size or a list in the best value. It is 0 if that is gone, if shrinking has
 * stopped, or if it is too large for a table of its places; so a loop over the places then ends. */
int64_t places_of(const ShrinkState *shrinker, Cell size);

int64_t simplest_head(const Field *field);

/* A sum that leaves a field's range comes round from the other end, as in modular arithmetic. */
int64_t wrapped_sum(const Field *field, int64_t a, int64_t b);
