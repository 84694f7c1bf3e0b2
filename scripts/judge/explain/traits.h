/* How a whole output is related to its answer, whatever the problem. */
#pragma once
#include "../run/results.h"

typedef struct {
    const char *name;           /* one of those in rules/README.md, or "" */
    const char *expected, *got; /* the first two words that differ, where the trait is of words */
} Trait;

Trait trait_of(const Problem *problem, Result result);
