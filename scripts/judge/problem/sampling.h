/* Makes a random input that fits the fields. */
#pragma once
#include "fields.h"

enum { TOP_LEVEL = 20 };

/* At level 0 a number is as small as it may be, and at the top it can reach its bound. Each level
 * adds a like share of its bits. */
typedef struct {
    int size_level, value_level;
    int64_t most_elements; /* in any one list or word, unless it has to be longer */
    bool has_full_sizes;   /* every size is the greatest that is allowed here */
    bool has_full_values;
} Extent;

/* The same seed gives the same input. NULL if the bounds on some field leave it no value. */
char *sample_input(Fields fields, int64_t max_cases, Extent extent, uint64_t seed);
