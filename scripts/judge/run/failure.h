/* A failed run, with its input made as small as it can be. */
#pragma once
#include "results.h"

enum { SHRINK_SECONDS = 20 };

typedef enum { SHRUNK, SLOW_THROUGHOUT, OUT_OF_TIME } Shrinking;

typedef struct {
    Result result;
    List cases; /* of its input; none unless it fits the fields */
    Shrinking shrinking;
    bool is_unsteady; /* the same input, run again, had another outcome */
} Failure;

/* It shrinks the input until the deadline at most. */
Failure failure_of(const Submission *submission, Result result, int64_t deadline);
