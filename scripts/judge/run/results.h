/* A submission's runs, each with its verdict. */
#pragma once
#include "../problem/compare.h"
#include "submission.h"

/* The last two are for a class's rows only. */
typedef enum { AC, WA, RE, TLE, MLE, OLE, CE, ERROR, SKIPPED, VERDICTS } Verdict;

typedef struct {
    Input input;
    Verdict verdict;
    Run run;
    Difference difference;       /* of a WA */
    const char *output, *errors; /* the paths of its tidy stdout and stderr, unless it is AC */
} Result;

typedef struct {
    Result *at;
    int count;
    int left_out; /* optional inputs that there was no time for */
} Results;

const char *name_of(Verdict verdict);

/* Runs the inputs in order, until so many are WA, or one has any other verdict but AC. The optional
 * ones get that much time in all. */
Results run_inputs(const Submission *submission, Inputs inputs, int most_wrong, int64_t time);
Result run_input(const Submission *submission, Input input);

#define ANY_TIME (INT64_MAX / 2)

void add_results(Results *results, Results more);
int count_passed(Results results);

/* The place of the first that is not AC, or their count. */
int first_failed(Results results);

/* Whether two runs have one verdict, and for a WA one output. */
bool have_same_outcome(Result a, Result b);

/* The first lines of a run's stderr and its last, which is where runtimes complain. */
List read_errors(Result result);
