/* Looks for a patch with which a failing submission passes. */
#pragma once
#include "proof.h"

typedef struct {
    Patch patch; /* empty if none was found */
    Proof proof;
    int tried;
    bool is_out_of_time;
    bool met_undefined; /* some patch was refused only for undefined behaviour */
} Found;

/* The inputs are all that the patch has to pass, the judge's own first and in their order. */
Found search(const Judgement *judgement, const Code *code, List inputs);
