/* The cases that lie in a problem's folder. */
#pragma once
#include "problem.h"

typedef struct {
    Inputs inputs;   /* clean copies, in the order of running */
    bool fit_fields; /* if one does not, the fields cannot be trusted to tell what is legal */
} Stored;

/* It warns of a case that does not fit the fields, or that the reference answers differently. */
Stored read_stored(const Problem *problem);

/* The inputs that the problem's generate.c writes, smallest first, with their answers. */
Inputs read_suite(const Problem *problem, const char *suite);
