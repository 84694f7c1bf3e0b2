/* A submission, built and ready to run. */
#pragma once
#include "files.h"
#include "options.h"
#include "problem.h"
#include "runner.h"

enum { COMPILE_SECONDS = 20, COMPILE_MEGABYTES = 1024, OUTPUT_MEGABYTES = 32 };

/* What is handed in. */
typedef struct {
    const char *path;         /* as the user typed it; "" for --run */
    const Language *language; /* NULL for an executable, and for --run */
    Bytes source;             /* empty if there is no text to be had */
} Entry;

typedef struct {
    const Problem *problem;
    const Options *options;
    Entry entry;
    const char *desk;      /* a folder of its own */
    const char *copy_name; /* it is built as a copy, so that no name can upset a tool */
    Run compilation;
    const char *missing; /* what is wrong with the toolchain, or NULL */
    List messages;       /* the compiler's */
    List notes;          /* why the original judge would not start it */
    Command command;
    const char *seconds, *megabytes; /* its limits, as a report gives them */
    const char *starved;             /* a pattern for its last words when refused memory */
} Submission;

/* Ends the program if the file cannot be judged at all. */
Entry read_entry(const Options *options, Languages languages, const char *path);

/* The task is build, or another that the language has. The folder `cache` is for drafts. */
Submission build_submission(const Problem *problem, const Options *options, Entry entry,
                            const char *task, const char *cache);

/* The task for an ordinary build: sanitize with --sanitize, or else build. */
const char *ordinary_task(const Options *options);

bool has_task(Entry entry, const char *task);

/* Has the language do a further task on a built submission, and gives the lines that it prints. */
List ask_language(const Submission *submission, const char *task);

/* A line about the copy, put in terms of the user's file. */
const char *as_users(const Submission *submission, const char *line);
