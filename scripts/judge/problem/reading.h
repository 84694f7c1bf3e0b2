/* Holds an input to its fields. An input is one *case* or, after their count, several. */
#pragma once
#include "fields.h"

typedef struct {
    List cases;         /* each laid out as the fields say; none if there is an error */
    const char *error;  /* "line 3: K must be 1..30, got 31", or NULL */
    const char *excess; /* says where more data follows the last case, or is NULL */
} Reading;

/* With a `max_cases` of 0 there is one case, and no count before it. */
Reading read_cases(Fields fields, int64_t max_cases, const char *text);

/* The input that has those cases. */
char *input_of(List cases, int64_t max_cases);
