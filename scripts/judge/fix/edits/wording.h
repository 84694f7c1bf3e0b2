/* Edits to the strings that a program prints, read off the difference between its output and the
 * answer. None puts an answer into a string. */
#pragma once
#include "code.h"
#include "patch.h"

/* `answers` are those of several inputs: only text that is in all of them can be a label. The
 * likeliest edits come first. */
Patches wording_patches(const Code *code, const char *got, const char *expected, List answers);

/* How many digits the first number with a point has after it, or 0. */
int decimals_in(const char *answer);
