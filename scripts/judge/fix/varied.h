/* Inputs that are varied from the stored ones, for a problem that has a reference and little else.
 * One may be illegal, so it can count against a fix but never gives a verdict. */
#pragma once
#include "../problem/problem.h"

/* Each has the reference's answer. Any that the reference fails on is left out. */
Inputs vary_inputs(const Problem *problem, Inputs stored);
