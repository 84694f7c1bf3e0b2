/* Builds and runs edited copies, each in a lane and a scratch folder of its own. */
#pragma once
#include "../judgement.h"
#include "patch.h"

typedef struct {
    const Submission *original;
    const char *task;  /* how a trial is built: draft, or the ordinary task */
    const char *cache; /* a folder that is kept from one batch of drafts to the next */
    List sample;       /* a few inputs, smallest first, and then any that a proof has failed on */
    int64_t deadline;
} Lab;

/* A trial gets to the sample only if it passes the gate, an input that is known to be failed. */
typedef struct {
    Patch patch;
    const char *gate;
    int64_t gate_time;
} Trial;

typedef struct {
    bool is_done; /* false if time ran out first */
    bool builds, passes_gate;
    int passed;      /* of the sample, before it was given up */
    int failed_at;   /* the place of the first input that it fails, or NOWHERE */
    Verdict verdict; /* on that input */
    bool is_spaces, is_negative;
    int64_t slowest; /* of the runs up to there */
} Outcome;

typedef struct {
    Outcome *at;
    int count;
} Outcomes;

/* Stops starting trials once one passes everything, so there may be fewer outcomes than trials. */
Outcomes run_trials(const Lab *lab, const Trial *trials, int count);

bool passes_all(Outcome outcome);

/* The outcome of some runs. */
Outcome outcome_of(Results results);

/* Builds the file with the patch, for a task. */
Submission build_copy(const Lab *lab, Patch patch, const char *task);
