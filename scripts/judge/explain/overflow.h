/* Where no answer is known, an overflow would pass unseen. This looks for one. */
#pragma once
#include "../run/results.h"

typedef struct {
    const char *complaint; /* the place and the sum, or NULL if none was found */
    Input input;
    bool is_unchecked; /* the build that traps cannot be had here */
} Overflow;

/* It runs the inputs that had no answer again, if the language can trap signed overflow. */
Overflow find_overflow(const Submission *submission, Results results);
