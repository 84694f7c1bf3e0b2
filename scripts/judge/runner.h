/* Runs a command under limits, through common/measure.c, which says how they are kept. */
#pragma once
#include "text.h"
#include <sys/types.h>

enum { SECOND = 1000000, MEGABYTE = 1024 }; /* times are in microseconds, and memory is in KiB */

typedef struct {
    int64_t time, memory;
    int64_t file_size; /* in bytes */
} Limits;

typedef struct {
    List words;
    List environment; /* NAME=VALUE, besides the judge's own */
    const char *folder;
    Limits limits;
} Command;

typedef enum { EXITED, SIGNALLED, OVER_TIME, OVER_MEMORY, OVER_OUTPUT } Ending;

typedef struct {
    Ending ending;
    int code; /* the exit code, or the signal */
    int64_t time, wall_time, memory;
} Run;

typedef struct {
    pid_t process;
    FILE *requests, *replies;
} Runner;

/* Every run writes its stdout and stderr to the same two paths. */
Runner start_runner(const char *root, Command command, const char *output, const char *errors);
Run run_on(Runner runner, const char *input);
void stop_runner(Runner runner);

bool succeeded(Run run);
