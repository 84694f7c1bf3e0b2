/* Before a failure becomes a verdict: whether the problem is to blame for it. */
#pragma once
#include "judgement.h"

/* Ends the program if the reference's answer looks like the output, with digits lost. */
void need_whole_answer(const Judgement *judgement);

/* Ends the program if the submission fails an input that it had passed, once that is laid out on
 * lines as the fields say. Then the fields lack a line break, or have one too many. */
void need_true_layout(const Judgement *judgement);
