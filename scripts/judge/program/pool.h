/* Runs one program many times, several at once. It is for a problem's own programs: Python's are
 * forked from one start, which a submission never is. */
#pragma once
#include "program.h"

typedef struct Pool Pool;

typedef struct {
    const char *input; /* a path, or NULL for none */
    List arguments;
    const char *output; /* where stdout goes; if it is NULL, it is set to a file that is reused */
    Run run;
    List said; /* on stderr */
} Call;

/* It starts its processes when they are needed, and afresh in each lane. */
Pool *new_pool(const Program *program, Limits limits);

const Program *program_of(const Pool *pool);

/* Makes the calls in order. With `stops_at_failure`, none is started once one has not exited with
 * 0. Gives how many were made. */
int call_all(Pool *pool, Call *calls, int count, bool stops_at_failure);
Call call_one(Pool *pool, Call call);

/* One call that runs in a folder of the caller's choice. */
Call call_in(const Pool *pool, const char *folder, Call call);

/* The first line on stderr that names an exception, or NULL. */
const char *complaint_in(Call call);

/* How a call ended, and the gist of what it said: "exit code 1; it said ValueError". */
const char *describe_call(const Pool *pool, Call call);
