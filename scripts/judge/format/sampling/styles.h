/* Draws values in a style. */
#pragma once
#include "../data/spec.h"

typedef struct {
    ValueStyle style;
    Interval values;
    int64_t place, places; /* the value is number `place`, from 0, of a list of `places` */
    uint64_t favourites;   /* a seed that stays the same for a field throughout an input */
    int phase;             /* with ALTERNATING, a field is low where its neighbour is high */
} ValueSpec;

int64_t draw_in_style(ValueSpec wanted, uint64_t *state);

/* The part of an interval near its simplest number: with a radius of 2, 1..1e9 becomes 1..3. */
Interval within_radius(Interval whole, int64_t radius);
