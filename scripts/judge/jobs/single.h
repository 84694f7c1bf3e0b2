/* Judges one submission, and prints its report. */
#pragma once
#include "options.h"

/* Gives the exit code. */
int judge_single(Problem *problem, const Options *options);
