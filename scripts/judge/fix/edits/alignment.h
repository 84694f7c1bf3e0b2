/* Lines an output up with its answer, piece by piece. A *piece* is a number, a word, or any other
 * character. Only the start of a long text is compared. */
#pragma once
#include "../../base/text.h"

/* How far apart they are: 0 if they are the same. */
int distance_between(const char *got, const char *expected);

/* A stretch in which the two differ, other than by one number for another. Both are in bytes. */
typedef struct {
    Range got, expected;
} Mismatch;

typedef struct {
    Mismatch *at;
    int count;
} Mismatches;

Mismatches find_mismatches(const char *got, const char *expected);
