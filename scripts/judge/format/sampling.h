/* Makes a random input to a recipe. */
#pragma once
#include "recipe.h"

/* A legal input, which the caller frees. If none is found its `at` is NULL, and `obstacle` says
 * what stood in the way. */
Bytes sample_text(const Format *format, Recipe recipe, const char **obstacle);

/* About how many bytes the recipe would give if room were no object. It is quick. */
int64_t estimate_bytes(const Format *format, Recipe recipe);
