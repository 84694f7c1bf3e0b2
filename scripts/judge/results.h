/* A submission's runs, each with its verdict. */
#pragma once
#include "compare.h"
#include "submission.h"

/* The last two are for a class's table only. */
typedef enum { AC, WA, RE, TLE, MLE, OLE, CE, ERROR, SKIPPED, VERDICTS } Verdict;

typedef struct {
    const char *input;
    Verdict verdict;
    Run run;
    Difference difference;       /* of a WA */
    const char *output, *errors; /* the paths of its tidy stdout and stderr, unless it is AC */
} Result;

typedef struct {
    Result *at;
    int count;
} Results;

const char *name_of(Verdict verdict);

/* Runs the inputs in order, until so many are WA, or one has any other verdict but AC. */
Results run_inputs(const Submission *submission, List inputs, int most_wrong);
Result run_input(const Submission *submission, const char *input);

void add_results(Results *results, Results more);
int count_passed(Results results);

/* The place of the first that is not AC, or their count. */
int first_failed(Results results);

/* The first lines of a run's stderr and its last, which is where runtimes complain. */
List read_errors(Result result);
