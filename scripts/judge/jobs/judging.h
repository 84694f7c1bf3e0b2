/* Takes one submission from its runs to its findings. */
#pragma once
#include "../explain/judgement.h"

typedef enum {
    QUICKLY,   /* it ends soon after the first failure */
    WATCHED,   /* the same, and the first failure is shown at once, before it is shrunk */
    FOR_A_MARK /* it runs every input, short of one that passes a limit */
} Purpose;

Judgement judge(Tests *tests, Submission submission, Purpose purpose);

/* Ends the program for an AC in which no output was compared with anything. */
void need_a_comparison(const Judgement *judgement);
