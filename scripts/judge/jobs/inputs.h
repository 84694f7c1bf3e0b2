/* --show and --save: makes the inputs, and judges nothing. */
#pragma once
#include "options.h"

/* Gives the exit code. */
int give_inputs(Problem *problem, const Options *options);
