/* Makes the formats of C's printf and scanf agree with the types of their arguments. */
#pragma once
#include "code.h"
#include "patch.h"

/* A splice for each format that does not. Where a type is in any doubt, its format is left. */
Patch matching_formats(const Code *code);
