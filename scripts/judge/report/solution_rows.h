/* Prints a setter's check: how each of a problem's own solutions has fared. */
#pragma once
#include "../base/terminal.h"
#include "../run/results.h"

/* A lane fills it in, in shared memory, so it holds its own text. */
typedef struct {
    Solution solution;
    Verdict verdict;
    bool is_as_declared;
    int killer; /* the place, among the stored inputs, of the one that gave the verdict */
    int64_t slowest;
    char remark[ERROR_SIZE];
} Audit;

typedef struct {
    Audit *at;
    int count;
} Audits;

/* It is declared to fail, and passes every stored input. */
bool has_survived(const Audit *audit);

void print_audits(const Problem *problem, Audits audits, Inputs stored);

/* The last line. `objections` has one or NULL for each input. Gives the exit code. */
int conclude_audits(const Problem *problem, Audits audits, List objections);
