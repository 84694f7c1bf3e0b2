/* The true counts of a problem whose answers are counts modulo a number. */
#pragma once
#include "../problem/problem.h"

/* One for each case, in decimal, and exact up to 2^104. If the reference cannot give them, it says
 * so, and there are none. */
List true_counts(const Problem *problem, List cases);
