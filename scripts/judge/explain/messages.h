/* Picks the useful lines out of what compilers and runtimes say. */
#pragma once
#include "../run/results.h"

/* The errors, the first warnings, and anything odd about the file's encoding. */
List explain_compile_error(const Program *program);

/* The one line of that for a table. */
const char *gist_of_compile_error(const Program *program);

/* The compiler's errors, each cut to start at its line number. */
List lines_of_errors(const Program *program);

/* The first few warnings about the user's own file. Minor ones, such as "unused", come last. */
List pick_warnings(const Program *program);

typedef struct {
    List lines;       /* a runtime's complaint and its place in the file, or how stderr ends */
    const char *gist; /* the complaint alone, or NULL */
    int left_out;     /* of the lines on stderr */
    bool by_sanitizer;
} Complaint;

Complaint read_complaint(const Submission *submission, Result result);
