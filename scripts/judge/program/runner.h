/* Runs a command under limits, through common/measure.c, which says how they are kept. */
#pragma once
#include "../base/process.h"
#include "places.h"

enum { MEGABYTE = 1024 }; /* memory is in KiB */

typedef struct {
    int64_t time, memory;
    int64_t file_size; /* in bytes */
} Limits;

typedef struct {
    List words;
    List environment; /* NAME=VALUE, besides the judge's own */
    const char *folder;
    Limits limits;
    bool is_confined; /* it may write only in the scratch folder, and may start no command */
    bool is_apart;    /* each runner works in a folder of its own, with links to what that holds */
    bool is_server;   /* it takes the place of measure, and forks itself for each run */
    const char *input_name, *output_name; /* files in place of stdin and stdout, or NULL */
    bool may_use_streams;                 /* in spite of those names, as a brute force may */
} Command;

typedef enum {
    EXITED,
    SIGNALLED,
    OVER_TIME,
    OVER_MEMORY,
    OVER_OUTPUT,
    UNSTARTED,
    OVER_FILE
} Ending;

typedef struct {
    Ending ending;
    int code; /* the exit code, the signal, or why it did not start */
    int64_t time, wall_time, memory;
} Run;

/* Every run writes its stdout and stderr to the same two files. */
typedef struct {
    pid_t process;
    FILE *requests, *replies;
    const char *output, *errors;
    Command command;
} Runner;

Runner start_runner(const Places *places, Command command);
void stop_runner(Runner runner);

/* The arguments follow those of the command. */
void start_run(Runner runner, const char *input, List arguments);
Run finish_run(Runner runner);
Run run_on(Runner runner, const char *input, List arguments);

/* What this process and all its runs have used so far. A busy machine does not add to it. */
int64_t cpu_time(void);

bool succeeded(Run run);

/* What happened in place of an answer, such as "exit code 3". */
const char *describe_run(Run run, Limits limits);

/* A limit in seconds or MB. It has to be from 0.001 to 1000000; `what` names it if it is not. */
int64_t read_limit(const char *what, const char *text, int64_t unit);
const char *in_units(int64_t limit, int64_t unit);
