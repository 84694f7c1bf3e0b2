/* Says how far the generated inputs got, and what the folder lacks to get further. */
#pragma once
#include "../run/tests.h"

/* "Reached n = 200000, q = 9 of 200000", or NULL if none of the inputs was generated. */
const char *describe_sizes(const Tests *tests, Inputs run);

/* The same as a line of a report, which goes on with "; answers compared up to n = 18". */
List describe_reach(const Tests *tests, Inputs run);

/* Notes on how the inputs were made, and on those that had no answer. */
List notes_on_inputs(const Tests *tests, Inputs run);

/* NULL unless the reference has given many answers, all the same. */
const char *note_on_same_answers(const Problem *problem);
