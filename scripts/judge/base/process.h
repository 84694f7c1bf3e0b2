/* Child processes and the scratch folder. However the judge ends, short of a KILL, it first ends
 * its children and waits for them, and then removes the folder. A lane does the same for its own
 * children, and `measure` for the submission. */
#pragma once
#include "text.h"
#include <sys/types.h>

/* Makes the scratch folder, which is also TMPDIR from then on. Call it before all else here, and
 * before any file is left open. */
const char *start_scratch(void);

/* As fork, but the child is ended with the judge. */
pid_t start_child(void);

/* Its exit code, or 128 + the signal. */
int wait_for(pid_t child);

/* In a child: becomes the command. */
void become(List command) __attribute__((noreturn));

/* Runs one of the judge's own tools, with no limits, and gives its exit code. The paths are for
 * stdin, stdout and stderr; NULL leaves one as it is. */
int run_tool(List command, const char *input, const char *output, const char *errors);

/* Starts a command that the judge neither waits for nor ends. It shares no open file. */
void start_detached(List command);

/* In a child: sends a standard stream to a file, or takes it from one. */
void redirect(int stream, const char *path);

int count_cores(void);

/* Zeroed memory in which lanes can leave their results. */
void *shared_memory(size_t size);

/* Runs jobs 0, 1 ... each in a process of its own, a few at a time. A job returns false to have no
 * more started. Gives NULL, or the message with which one of them died. */
typedef bool Job(int number, const void *context);
const char *in_lanes(int lanes, int jobs, Job *job, const void *context);

/* One job, which runs while the judge goes on. It has to be finished or stopped before in_lanes. */
typedef struct {
    pid_t process;
    char *error;
} Lane;

Lane start_lane(Job *job, const void *context);

/* Ends the program if the job died. */
void finish_lane(Lane lane);
void stop_lane(Lane lane);

enum { SECOND = 1000000 }; /* times are in microseconds */

/* In microseconds, from some fixed moment. */
int64_t now(void);

/* In a lane: has it ended, with its children, at that moment. */
void end_at(int64_t deadline);
