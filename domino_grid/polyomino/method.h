/* The one place where a way to count is chosen. */
#ifndef METHOD_H
#define METHOD_H
#include "sweep.h"

enum { MAX_SWEPT = 1000000 }; /* a longer board needs the recurrence */

Count count_tilings(const Puzzle *puzzle);

/* For a rectangle of this many lengths, up to its own: whether one sweep is the way to count. */
bool is_one_sweep_best(const Puzzle *puzzle, int64_t lengths);

/* Ends the program if a sweep that has grown large is sure to be too large. */
void check_size(const Cover *cover);

#endif
