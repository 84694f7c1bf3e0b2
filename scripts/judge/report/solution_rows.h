/* Prints a setter's check: how each of a problem's own solutions has fared. */
#pragma once
#include "../base/terminal.h"
#include "../run/results.h"

/* A lane fills it in, in shared memory, so it holds its own text. */
typedef struct {
    Solution solution;
    Verdict verdict;
    bool is_as_declared;
    bool sets_time;  /* a time limit that is worked out has to allow for its slowest run */
    char input[256]; /* the name of the one that gave the verdict, unless that is AC */
    int64_t slowest;
    char remark[ERROR_SIZE];
} SolutionRow;

typedef struct {
    SolutionRow *at;
    int count;
} SolutionRows;

/* It is declared to fail, and passes every stored input. */
bool has_survived(const SolutionRow *row);

void print_solution_rows(const Problem *problem, SolutionRows rows);

/* The last line. `objections` has one or NULL for each input. Gives the exit code. */
int conclude_check(const Problem *problem, SolutionRows rows, List objections);
