/* A failed run, with its input made as small as it can be. */
#pragma once
#include "results.h"

typedef enum { SHRUNK, SLOW_THROUGHOUT, OUT_OF_TIME } Shrinking;

typedef struct {
    Result result;
    List cases; /* of its input; none unless it fits the fields */
    Shrinking shrinking;
    bool is_unsteady; /* the same input, run again, had another outcome */
} Failure;

/* Runs an input that has those cases. */
Result run_cases(const Submission *submission, List cases);

bool fails_alike(Result a, Result b);
