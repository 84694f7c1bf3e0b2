/* Judges an edited copy on all the inputs, as if it had been handed in. This has no deadline. */
#pragma once
#include "trial.h"

typedef struct {
    bool passes;   /* every input, in an ordinary build */
    int failed_at; /* an input that it fails, or NOWHERE */
    bool has_new_warning;
    bool is_undefined; /* the sanitizers object to it */
    bool is_unchecked; /* they could not run */
    const char *error; /* what went wrong with the machine, or NULL */
} Proof;

Proof prove(const TrialSetup *setup, Patch patch, Inputs inputs);

/* The patch without each part that is not needed to pass the batch's input and the sample. */
Patch pruned(const TrialSetup *setup, Batch batch, Patch patch);

/* Whether the patch also passes when an `if` that it changes is made always true, or always
 * false. */
bool only_switches_a_branch(const TrialSetup *setup, Batch batch, Inputs inputs);

/* In C, a patch that changes a type has to change its formats too. */
Patch with_formats(const TrialSetup *setup, Patch patch);
