/* A failed run, with its input made as small as it can be. */
#pragma once
#include "results.h"

typedef enum { SHRUNK, SLOW_THROUGHOUT, OUT_OF_TIME } Shrinking;

typedef struct {
    Result result;
    List cases; /* of its input; none if that is not within the limits */
    Shrinking shrinking;
    bool is_unsteady; /* the same input, run again, had another outcome */
} Failure;

Failure shrink(const Submission *submission, Result result);

/* Saves its input in build/failed/, and gives the path, or NULL in a read-only copy. */
const char *save_input(const Problem *problem, const Failure *failure);
