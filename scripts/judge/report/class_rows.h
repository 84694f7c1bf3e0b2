/* Prints a class's rows. */
#pragma once
#include "../base/terminal.h"
#include "../run/results.h"
#include "../run/tests.h"

enum { CELL = ERROR_SIZE };

/* A lane fills it in, in shared memory, so it holds its own text. */
typedef struct {
    const char *path;
    bool is_folder;
    Verdict verdict;
    int passed, run, total; /* inputs; all 0 unless it was judged */
    char input[CELL], diagnosis[CELL];
    char flags[CELL]; /* the user's, that it was built with */
    char fix[CELL];   /* its line numbers */
    char hint[CELL];  /* those, each with its slip */
    char saved[CELL]; /* the fixed copy */
    bool is_guess;
} Row;

typedef struct {
    Row *at;
    int count;
} Rows;

typedef struct {
    bool is_csv, has_fixes, has_hints;
} RowStyle;

/* As a table or as CSV, and then the tally. Gives the exit code. */
int print_class(Rows rows, const Tests *tests, RowStyle style);
