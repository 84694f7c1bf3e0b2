/* A problem: what its folder holds, its settings, and its own programs, the *helpers*.
 * Any fault of those ends the run with an error, and is never a verdict. */
#pragma once
#include "../program/queue.h"
#include "settings.h"

typedef struct Reference Reference;
typedef struct Checker Checker;

typedef struct {
    Queue **at;
    int count;
} Queues;

typedef struct {
    const Places *places;
    Site site;
    bool is_built_in; /* it comes with the judge, and was given by its name */
    Contents contents;
    Settings settings;

    /* Each is NULL or empty if the problem has none, or if this run does not need it. */
    Reference *reference;
    Checker *checker;
    Queue *generator, *suite;
    Queues validators;
} Problem;

/* The names of those that come with the judge. */
List list_problems(const char *root);

/* It builds nothing yet; see helpers.h. */
Problem *read_problem(const Places *places, Languages languages, Request request);

/* Whether the request calls for generated inputs, and the folder has the means. */
bool will_generate(const Problem *problem);

/* Whether it has a generator or fields. */
bool can_generate(const Problem *problem);

Grading grading_for(const Problem *problem, Input input);

/* Whether a line that differs from the answer's, other than at its end, is sure to be wrong. */
bool is_compared_exactly(const Problem *problem, Input input);

/* Ends the program for a call of a helper that failed. `occasion` is such as "with the seed 3". */
void blame(const Queue *helper, Call call, const char *occasion) __attribute__((noreturn));

/* "on the input 3 (saved as ...)". */
const char *occasion_of(const Problem *problem, Input input);

/* The first lines of a file, in one, for an error to quote. */
const char *start_of(const char *path);

/* A new input with that text, and no answer. */
Input new_input(const Problem *problem, const char *name, Bytes text);

/* With its extent and its sizes. */
Input measured(const Problem *problem, Input input);

void add_inputs(Inputs *inputs, Inputs more);
Inputs answered_among(Inputs inputs);
int count_answered(Inputs inputs);

/* Saves an input for the user, and gives the path, or NULL if it cannot. */
const char *save_input(const Problem *problem, const char *path);
