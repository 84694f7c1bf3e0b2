/* What a patch has to go through before it is shown. */
#pragma once
#include "trial.h"

enum { MOST_EDITS = 3 };

typedef struct {
    Outcome outcome;   /* of the ordinary build, on all the inputs */
    bool is_undefined; /* it passes, but a sanitizer or the compiler objects */
    bool is_unchecked; /* its language has sanitizers, but they could not run it to the end */
} Proof;

/* The patch less any edits that the sample does not need. */
Patch pruned(const Lab *lab, Patch patch);

/* It takes as long as it takes, whatever the deadline. */
Proof prove(const Lab *lab, Patch patch, List inputs);
