/* The linear recurrence of a rectangle's counts by length, when no piece is limited. */
#ifndef RECURRENCE_H
#define RECURRENCE_H
#include "number.h"
#include "puzzle.h"

enum { MAX_EDGE_STATES = 20000 };

/* From n = order on, a(n) is the sum of coefficients[i] times a(n - 1 - i). */
typedef struct {
    int order; /* 0 if there is none to be had */
    Number *coefficients;
    Number *terms; /* the first `order` of them */
    uint64_t modulus;
} Recurrence;

/* The length is the columns if the board is wide, and otherwise the rows. There is none to be had
 * if more than so many states occur between two lines. It is the shortest, exactly or modulo a
 * prime. For any other modulus, it is the exact one, reduced. */
Recurrence find_recurrence(const Puzzle *puzzle, bool is_wide, uint64_t most_states);
void release_recurrence(Recurrence *recurrence);

/* Term n, from those before it. */
Number next_term(const Recurrence *recurrence, const Number *terms, int n);

#endif
