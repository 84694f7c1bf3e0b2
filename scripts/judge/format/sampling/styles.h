/* Draws values in a style. */
#pragma once
#include "../data/spec.h"

typedef struct {
    ValueStyle style;
    Interval values;
    int64_t place, places; /* it is for that element, from 0, of a list of so many */
    uint64_t favourites;   /* random, but the same for a field throughout an input */
    int phase; /* neighbouring fields alternate the other way round, as a range's ends do */
} ValueSpec;

int64_t draw_in_style(ValueSpec wanted, uint64_t *state);

/* The part of an interval that is within radius of its number nearest to 0. */
Interval within_radius(Interval whole, int64_t radius);
