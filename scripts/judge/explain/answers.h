/* Reads a run's output as an answer to each case, as far as it can be read that way. */
#pragma once
#include "../run/results.h"

/* Of a long input, the lists hold only the start, and the lines around the first wrong one. */
typedef struct {
    int case_count;
    List cases, expected, printed; /* lines */
    List given;                    /* one for each expected line, or none if that is not clear */
    const char *stray;             /* other text that the right answers stand amid, or "" */
    int stops_after;               /* if the output is right but cut short, its lines; or else 0 */
    const char *last_answered;     /* the case that it stops after, or "" */
} Answers;

Answers read_answers(const Problem *problem, Result result);
