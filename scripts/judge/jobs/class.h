/* Judges many submissions on the same inputs, a few at a time, and prints a row for each. */
#pragma once
#include "options.h"

/* Gives the exit code. */
int judge_class(Problem *problem, const Options *options);
