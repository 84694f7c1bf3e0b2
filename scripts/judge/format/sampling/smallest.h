/* Lists the smallest inputs of a format, the simplest first. */
#pragma once
#include "../data/field.h"

/* Every legal input, if there are no more than `most`; or else none. */
List every_input(const Format *format, int most);

/* Up to `most` of them, each with one case: all of the least sizes over two values of each field,
 * and then by turns with larger sizes and with more values. */
List smallest_inputs(const Format *format, int most);
