/* All that submissions are judged on. */
#pragma once
#include "problem.h"

enum { STRESS_SECONDS = 10 };

typedef struct {
    const Problem *problem;
    Inputs inputs;
    int64_t stress_time; /* what a submission gets for the optional inputs */
    bool has_rounds;     /* further rounds of generated inputs fill what is left of that time */
    bool allows_cuts;    /* whatever fits the fields is legal, so any value may be shrunk */
    bool is_given;       /* the one input is the user's */
} Tests;

/* The suite's inputs, the stored ones, and a round of generated ones where that is due.
 * `stress_time` is the user's, or 0. */
Tests gather_tests(const Problem *problem, int64_t stress_time);

/* A clean copy of the user's input, with its answer. The path - is stdin. */
Tests given_test(const Problem *problem, const char *path);

/* A round of generated inputs, which may take a share of that time to make. */
Inputs further_round(const Tests *tests, int round, int64_t time);
