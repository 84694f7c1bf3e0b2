/* Judges many submissions, a few at a time, into a row each. */
#pragma once
#include "../base/terminal.h"
#include "../fix/fix.h"

/* What every submission of a run is put to. */
typedef struct {
    const Options *options;
    Languages languages;
    const Tests *tests;
    const Tests *all_tests; /* what a fix has to pass, even with --input */
    Remedies remedies;
} Exam;

enum { CELL = ERROR_SIZE };

/* A lane fills it in, in shared memory, so it holds its own text. */
typedef struct {
    const char *path;
    bool is_folder;
    Verdict verdict;
    int passed, run, total; /* inputs; all 0 unless it was judged */
    char input[CELL], diagnosis[CELL];
    char fix[CELL];   /* its line numbers */
    char hint[CELL];  /* those, each with its slip */
    char saved[CELL]; /* the fixed copy */
    bool is_guess;
} Row;

typedef struct {
    Row *at;
    int count;
} Rows;

/* For the files in the options, and all that is in its folders. */
Rows judge_class(const Exam *exam);
