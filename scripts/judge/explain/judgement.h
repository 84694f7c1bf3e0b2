/* All that a run finds out about one submission. */
#pragma once
#include "../run/failure.h"
#include "../run/tests.h"
#include "overflow.h"

typedef struct {
    List lines;          /* each "a headline. The rest." */
    List tags;           /* of those that have one */
    const char *picture; /* the arguments for draw.sh, or NULL */
} Findings;

typedef struct {
    Submission submission;
    const Tests *tests;
    Verdict verdict;
    Results results;
    int total;            /* of the inputs that it was meant to run */
    List notes;           /* for an AC: why the online judge would not take it */
    Overflow overflow;    /* for an AC */
    const Failure *shown; /* NULL for AC and CE */
    const Failure *last;  /* a failure other than WA that ended the runs, or else the same */
    Findings findings;
} Judgement;
