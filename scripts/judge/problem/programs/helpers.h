/* Builds the problem's own programs. */
#pragma once
#include "../problem.h"

/* Those that the request needs, side by side. Ends the program if one cannot be built. */
void build_helpers(Problem *problem);
