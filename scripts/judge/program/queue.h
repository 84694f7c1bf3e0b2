/* Runs one program many times, several at once. The runs finish in the order of starting. */
#pragma once
#include "program.h"

typedef struct Queue Queue;

/* One run: what goes in, and what came of it. */
typedef struct {
    const char *input; /* a path, or NULL for none */
    List arguments;
    const char *output; /* where stdout goes; if it is NULL, it is set to a file that is reused */
    const char *errors; /* where stderr went, a file that is reused */
    Run run;
    List said; /* the lines of stderr, for a problem's own program */
} Call;

/* It starts its processes when they are needed, and afresh in each lane. A problem's own Python is
 * forked from one start. A submission never is. */
Queue *new_queue(const Program *program, Limits limits, int cores);
void close_queue(Queue *queue);

const Program *program_of(const Queue *queue);

int count_running(const Queue *queue);
bool has_room(const Queue *queue);

void start_call(Queue *queue, Call call);

/* Waits for the oldest. */
Call finish_call(Queue *queue);

/* Makes the calls in order. With `stops_at_failure`, none is started once one has not exited with
 * 0. Gives how many were made. */
int call_all(Queue *queue, Call *calls, int count, bool stops_at_failure);
Call call_one(Queue *queue, Call call);

/* One call that runs in a folder of the caller's choice. */
Call call_in(const Queue *queue, const char *folder, Call call);

/* How a call ended, and the gist of what it said: "exit code 1; it said ValueError". */
const char *describe_call(const Queue *queue, Call call);
