/* Generated inputs, from the problem's gen.* or else from its fields. They come in rounds. */
#pragma once
#include "problem.h"

enum { ROUND_INPUTS = 1000 };

/* The first round is 0. It has fewer inputs if the reference needs more than the time for them.
 * They are all in one folder, and the large ones come last. */
Inputs generate_round(const Problem *problem, int round, int64_t time);
