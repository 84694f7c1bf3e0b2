/* A problem: its folder in tests/, and the programs built from it.
 * An *input* is what one run reads, and is named by the path of its NAME.in less the ".in". Its
 * answers are in NAME.out. An input holds one *case* or, after their count, several. */
#pragma once
#include "text.h"

typedef struct {
    const char *root;    /* the checkout */
    const char *scratch; /* a folder for this run */
    const char *name, *folder;
    const char *generator, *reference;
    int64_t seconds, megabytes;
    int64_t max_cases; /* 0 if an input is one case, with no count before it */
    int64_t modulus;   /* 0 if there is none */
    const char *fields;
    const char *strict_c, *strict_cpp;
} Problem;

List list_problems(const char *root);

/* Reads its limits, and builds its programs if they are out of date. */
Problem load_problem(const char *root, const char *scratch, const char *name);

const char *input_file(const char *input);
const char *answer_file(const char *input);

/* The cases of a file (NULL is stdin), each as one line with tabs for its line breaks. There are
 * none if the file is not within the limits. Any complaint goes to `errors` (NULL is stderr). */
List split_cases(const Problem *problem, const char *path, const char *errors);

/* A file's text as the programs would read it: ASCII, however it was saved. */
char *read_as_programs_do(const Problem *problem, const char *path);

/* Writes such cases as a judge would. */
void write_cases(const Problem *problem, const char *path, List cases);

/* Writes an input's answers, by the reference. */
void write_answers(const Problem *problem, const char *input);

/* Both of those. */
void write_input(const Problem *problem, const char *input, List cases);

/* Ends the program if the checkout's build folder cannot be written to. */
void need_writable(const char *root);
