/* Before a failure becomes a verdict: whether the fields' line breaks are to blame for it. */
#pragma once
#include "results.h"

/* Ends the program if the submission fails an input that it had passed, once that is laid out on
 * lines as the fields say. Then the fields lack a line break, or have one too many. */
void need_true_line_breaks(const Submission *submission, Results results);
