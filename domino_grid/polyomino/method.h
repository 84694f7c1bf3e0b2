/* The one place where a way to count is chosen. */
#ifndef METHOD_H
#define METHOD_H
#include "sweep.h"

enum { MAX_SWEPT = 1000000 }; /* a longer board needs the recurrence */

Count count_tilings(const Puzzle *puzzle);

#endif
