/* A source, built by its language's script and ready to run. See languages/README.md. */
#pragma once
#include "runner.h"
#include "source.h"

enum { COMPILE_SECONDS = 20, COMPILE_MEGABYTES = 1024, OUTPUT_MEGABYTES = 32 };

/* What a language's script is told. */
typedef struct {
    const Places *places;
    int64_t time, memory;              /* the problem's limits */
    int64_t users_time, users_memory;  /* 0, or limits that hold whatever the language */
    const char *strict_c, *strict_cpp; /* the online judge's flags, or "" */
    const char *drafts;                /* the folder for the task `draft`, or "" */
} Recipe;

typedef struct {
    Source source;
    Recipe recipe;
    const char *folder;    /* its own */
    const char *copy_name; /* it is built as a copy, so that no name can upset a tool */
    Run compilation;
    const char *missing; /* what is wrong with the toolchain, or NULL */
    List messages;       /* the compiler's */
    List notes;          /* why the online judge would not start it */
    Command command;
    bool can_prepare;    /* its language has work to do that would speed up later builds */
    const char *starved; /* a pattern for its last words when refused memory */
} Program;

/* The task is build, or another that the language has. */
Program build_program(Recipe recipe, Source source, const char *task);

/* The same, but from the cache if it has been built before. */
Program build_or_restore(Recipe recipe, Source source);

/* Ends the program if the build lacked a tool. */
void need_toolchain(const Program *program);

bool has_task(Source source, const char *task);

/* Has the language do a further task on a built program, and gives the lines that it prints. */
List ask_language(const Program *program, const char *task);

/* Has the language do that work, at low priority, in a process that may outlast the judge. */
void prepare_later(const Program *program);

/* One of several that were built at once. */
Program draft_of(const Program *drafts, int number);

/* A line about the copy, put in terms of the user's file. */
const char *as_users(const Program *program, const char *line);
