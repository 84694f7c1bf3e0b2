/* Makes a case smaller, and keeps it within its fields. */
#pragma once
#include "fields.h"

/* A case as its values, in order. */
typedef struct {
    List texts;
    int *fields; /* the field of each */
} Values;

Values values_in(Fields fields, const char *text);

/* The value at a place gives way to the text. If it is a size, the lists and words that have that
 * size lose their elements from `first_dropped` on, as many as it takes. */
typedef struct {
    int place;
    const char *text;
    int64_t first_dropped;
} Cut;

/* Numbers that are bounded by the changed one follow it. NULL if the case would not be legal. */
const char *cut_case(Fields fields, Values values, Cut cut);
