/* A *version* is the file with a patch that is not enough, and an input that it still fails. */
#pragma once
#include "../explain/judgement.h"
#include "edits/listing.h"
#include "trial.h"

typedef struct {
    Batch batch;  /* its patch, its input, and how far it gets; no patches */
    int faults;   /* that its patch mends */
    int steps;    /* the edits that its patch is made of */
    int cost;     /* the sum of their ranks */
    List habits;  /* among those faults */
    bool is_late; /* many smaller inputs pass */

    double weight; /* its share of the trials */
    int effort;    /* its trials so far, plus its handicap */
    bool is_examined;
    Edits edits;
    int next; /* the first edit that has not been tried */
} Version;

/* Runs a version to see how it fails, and lists its edits. `judgement` is for the user's own file,
 * and NULL for any other version. Gives what went wrong with the machine, or NULL. */
const char *examine(const TrialSetup *setup, EditTable table, Version *version,
                    const Judgement *judgement);
