/* Builds edited copies of a file, many at once, and runs them on a few inputs. */
#pragma once
#include "../run/results.h"
#include "../run/stream.h"
#include "edits/patch.h"

/* What all the trials of a search share. */
typedef struct {
    const Submission *original;
    bool is_confined; /* copies are kept from the user's files; if not, their words are checked */
    Inputs sample;
    int64_t sample_time; /* a copy's time for each input of the sample */
    int64_t deadline;
} TrialSetup;

/* How far a copy gets. */
typedef struct {
    bool is_done;
    Verdict verdict; /* on the first input; CE if it is not built */
    int distance;    /* of that output from the answer, or of the first error from the file's end */
    bool ran_sample;
    int passed;    /* of the sample */
    int failed_at; /* the first of the sample that it fails, or NOWHERE */
} Outcome;

/* A batch's copies are made from one version of the file, and have to do better than it did. */
typedef struct {
    Patches patches;    /* of the original */
    Patch base;         /* the patch that makes that version */
    const char *drafts; /* the folder that its quick builds share, or NULL for ordinary builds */
    Input first;        /* the input that it fails; with no path, they start on the sample */
    int64_t first_time;
    Outcome to_beat;
} Batch;

typedef struct {
    Outcome *at;
    int count;         /* fewer than the patches if one passed, or if time ran out */
    const char *error; /* what went wrong with the machine, or NULL */
} Outcomes;

Outcomes run_trials(const TrialSetup *setup, Batch batch);
bool passes_all(Outcome outcome);

/* Whether it has a better verdict on the first input, or else an output nearer the answer. */
bool is_nearer(Outcome outcome, Outcome other);
int distance_of(Result result);
int distance_of_errors(const Program *program);

Source edited_source(const TrialSetup *setup, Patch patch);

/* Builds one confined copy. With a `drafts` folder it is a quick build, and `task` is ignored. */
Submission build_copy(const TrialSetup *setup, Patch patch, const char *task, const char *drafts);

/* The copy with a lower time limit, and less room for its output. */
Submission with_less_time(Submission copy, int64_t time);

/* Whether this machine can confine a program. */
bool can_confine(const Places *places);
