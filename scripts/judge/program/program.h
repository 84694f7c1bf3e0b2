/* A source, built by its language's script and ready to run. See languages/README.md. */
#pragma once
#include "runner.h"
#include "source.h"

enum { COMPILE_SECONDS = 20, COMPILE_MEGABYTES = 1024, OUTPUT_MEGABYTES = 32 };

/* What a language's script is told. */
typedef struct {
    const Places *places;
    Limits limits;                        /* the problem's */
    int64_t fixed_time, fixed_memory;     /* 0, or limits that hold whatever the language */
    const char *strict_c, *strict_cpp;    /* the online judge's flags, or "" */
    const char *defines;                  /* its -D flags, or "" for BOJ's */
    const char *drafts;                   /* the folder for the task `draft`, or NULL */
    const char *headers;                  /* a further folder of them, or NULL */
    const char *input_name, *output_name; /* files in place of stdin and stdout, or NULL */
    const char *role;                     /* among the problem's programs, or NULL */
    bool is_sanitized;                    /* its ordinary build is that of the task `sanitize` */
    bool takes_flags;                     /* the user's CFLAGS, CXXFLAGS and CPPFLAGS */
    bool is_for_boj;                      /* what BOJ or Algospot would refuse is worth a note */
    bool may_be_kept;                     /* in the cache, if its language can give a fingerprint */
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
    List server;             /* a command that runs it many times from one start, if there is one */
    List flags;              /* the user's that it was built with, as NAME=VALUE */
    uint64_t key;            /* of all that it was built from, or 0 if that is not known */
    const char *preparation; /* work for its language that would speed up later builds, or NULL */
    const char *starved;     /* a pattern for its last words when refused memory, or NULL */
    int starved_exit;        /* the exit code that goes with those words, or 0 for any */
} Program;

/* The task is build, or another that the language has. */
Program build_program(Recipe recipe, Source source, const char *task);

/* The same in two steps, so that several can be built side by side. */
typedef struct {
    Program program;
    const char *task;
    Lane lane;
    Program *shared; /* where the lane leaves the compilation and the key */
} Build;

Build start_build(Recipe recipe, Source source, const char *task);
Program finish_build(Build build);

/* build, or sanitize if the recipe asks for that. */
const char *ordinary_task(Recipe recipe);

/* Ends the program if the build lacked a tool. */
void need_toolchain(const Program *program);

/* The lines of a file in the program's folder, as as_users gives them. */
List messages_in(const Program *program, const char *name);

bool has_task(Source source, const char *task);

/* Has the language do a further task on a built program, and gives the lines that it prints. */
List ask_language(const Program *program, const char *task);

/* Has the language do that work, at low priority, in a process that may outlast the judge. */
void prepare_later(const Program *program);

/* One of several that were built at once. */
Program draft_of(const Program *drafts, int number);

/* The judge builds a renamed copy of a source. This puts the user's own file name back into a line
 * of a compiler's or a runtime's message. */
const char *as_users(const Program *program, const char *line);
