/* The inputs on which a problem's submissions have failed before. They are kept beside the saved
 * failing inputs, and never in the problem's folder. */
#pragma once
#include "../problem/problem.h"

void remember(const Problem *problem, Input input);

/* Those that are still known to be legal, and are not among the stored ones, smallest first. They
 * have the answers of the present reference. */
Inputs recall(const Problem *problem, Inputs stored);
