/* Judges a problem's own solutions: to check the problem, and to work out its time limit. */
#pragma once
#include "setup.h"

/* If the package leaves its time limit to its accepted solutions, runs them and sets it. */
void settle_time_limit(const Setup *setup);

/* Validates the stored inputs, and holds each solution to its declared verdict. Gives the exit
 * code.
 */
int check_problem(Problem *problem, const Options *options);
