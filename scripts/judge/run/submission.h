/* A submission, built and ready to run. */
#pragma once
#include "../problem/tests.h"

/* What the user asks for. A time or a limit is 0 if they give none. */
typedef struct {
    const char *self; /* the judge's command, as they typed it */
    const char *problem;
    List files;
    const char *command; /* --run, or NULL */
    const char *input;   /* --input, or NULL */
    int64_t time_limit, memory_limit;
    int64_t stress_time, fix_time, hint_time;
    bool sanitize, csv, help;
} Options;

typedef struct {
    const Problem *problem;
    const Options *options;
    Program program;
    int lanes; /* how many inputs it may run at once */
} Submission;

/* The task is build, or another that the language has. The folder `drafts` is for that task. */
Submission build_submission(const Problem *problem, const Options *options, Source source,
                            const char *task, const char *drafts);

/* The task for an ordinary build: sanitize with --sanitize, or else build. */
const char *ordinary_task(const Options *options);

/* Whether they ask for a fix or a hint. */
bool wants_search(const Options *options);
