/* All that a run finds out about one submission. Nothing here prints. */
#pragma once
#include "failure.h"

typedef struct {
    List lines;          /* each "a headline. The rest." */
    const char *picture; /* the arguments for draw.sh, or NULL */
} Findings;

typedef struct {
    Submission submission;
    Verdict verdict;
    List inputs;
    Results results;
    List notes;           /* for an AC */
    const Failure *shown; /* NULL for AC and CE */
    const Failure *last;  /* a failure other than WA that ended the runs, or else the same */
    Findings findings;
} Judgement;

Judgement judge(const Problem *problem, const Options *options, Entry entry, List inputs);
