/* The inputs that lie in a problem's folder. The fields and the problem's programs are tried on
 * them. */
#pragma once
#include "problem.h"

/* Clean copies, in the order of running, after those of any suite. Ends the program if one
 * contradicts the fields, a validator, or a reference that is needed. */
Inputs read_stored(const Problem *problem);
