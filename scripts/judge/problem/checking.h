/* Tells whether an output is right, by the problem's own way: exactly, within its tolerance, or by
 * its checker. */
#pragma once
#include "compare.h"
#include "problem.h"

typedef struct {
    const Problem *problem;
    Runner runner; /* of its checker, if it has one */
} Checker;

Checker start_checker(const Problem *problem);
void stop_checker(Checker checker);

/* `output` is a path. Where the input has no answer, any output passes. */
Difference check_output(Checker checker, Input input, const char *output);
