/* Draws values in a style. */
#pragma once
#include "spec.h"

typedef struct {
    ValueStyle style;
    Interval values;
    int64_t place, places; /* it is for that element, from 0, of a list of so many */
    uint64_t habit;        /* random, but the same for a field throughout an input */
    int phase; /* neighbouring fields alternate the other way round, as a range's ends do */
} Wish;

int64_t draw_in_style(Wish wish, uint64_t *state);

/* The part of an interval that is within reach of its number nearest to 0. */
Interval within_reach(Interval whole, int64_t reach);
