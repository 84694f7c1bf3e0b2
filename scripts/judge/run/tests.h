/* All that submissions are judged on: the remembered inputs, the stored ones, and then a stream of
 * generated ones. */
#pragma once
#include "stream.h"

typedef struct {
    const Problem *problem;
    Inputs inputs;        /* so far, less the extra ones of further rounds */
    Stream *stream;       /* NULL if no more will come */
    bool is_given;        /* the one input is the user's */
    bool remembers;       /* a failure is to be tried first next time */
    bool has_every_input; /* that the fields allow */
    List notes;
} Tests;

/* Ends the program if the stored inputs alone give nothing to judge by. */
void need_answers(const Problem *problem, Inputs stored);

/* `stored` is what read_stored gives. It generates only if the problem's request calls for that. */
Tests *gather_tests(const Problem *problem, Inputs stored, Demand demand);

/* A clean copy of the user's input, with its answer if there is one. The path - is stdin. */
Tests *given_test(const Problem *problem, Inputs stored, const char *path);

/* The next few, or none at the end. By then each of the problem's programs has been tried. */
Inputs more_inputs(Tests *tests);

/* Makes the rest of the first round, and takes away the answers that are not believed. */
void complete_tests(Tests *tests);
