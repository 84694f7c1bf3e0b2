/* A submission's runs, each with its verdict. */
#pragma once
#include "submission.h"

/* The last two are for rows only. */
typedef enum { AC, WA, RE, TLE, MLE, OLE, CE, ERROR, SKIPPED, VERDICTS } Verdict;

typedef struct {
    Input input;
    Verdict verdict;
    bool has_negative;   /* an AC's output has a negative number; noted if inputs are generated */
    bool printed_blanks; /* and nothing else */
    Run run;
    Difference difference; /* of a WA */

    /* The paths of its tidy stdout and stderr. An AC has them only for a stored or given input with
     * no answer. */
    const char *output, *errors;
} Result;

typedef struct {
    Result *at;
    int count;
} Results;

const char *name_of(Verdict verdict);

/* When a series of runs ends before its inputs do. A flood of output, three times over, always
 * ends it. */
typedef struct {
    int most_wrong, most_wrong_generated;
    List passed_over; /* the names of the verdicts, besides WA, after which it goes on */
    int64_t deadline; /* after which no generated input is started */
} Cutoff;

/* Runs the inputs in order, and adds to the results of earlier ones, which count towards the
 * cutoff. Gives whether that has been reached. */
bool run_more(const Submission *submission, Inputs inputs, Cutoff cutoff, Results *results);

/* Until so many are WA, or one has any other verdict but AC. */
Results run_inputs(const Submission *submission, Inputs inputs, int most_wrong);
Result run_input(const Submission *submission, Input input);

void add_results(Results *results, Results more);

Inputs inputs_of(Results results);

/* Those on which nothing went wrong. */
int count_passed(Results results);

/* The place of the first that is not AC, or their count. */
int first_failed(Results results);

/* Whether two runs have one verdict, and for a WA one output. */
bool have_same_outcome(Result a, Result b);
