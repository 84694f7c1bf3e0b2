/* Judges many submissions, a few at a time, into a row each. */
#pragma once
#include "results.h"

enum { CELL = 1000 };

/* A lane fills it in, in shared memory, so it holds its own text. */
typedef struct {
    const char *path;
    bool is_folder;
    Verdict verdict;
    int passed, run, total; /* inputs; all 0 unless it was judged */
    char input[CELL], diagnosis[CELL];
    char fix[CELL]; /* its line numbers */
} Row;

typedef struct {
    Row *at;
    int count;
} Rows;

/* For the files in the options, and all that is in its folders. */
Rows judge_class(const Problem *problem, const Options *options, Languages languages, List inputs);
