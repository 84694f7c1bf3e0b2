/* What a problem's limits.sh says. */
#pragma once
#include "../program/program.h"
#include "fields.h"

typedef struct {
    Recipe recipe;     /* its limits on time and memory, and its judge's flags */
    int64_t max_cases; /* 0 if an input is one case, with no count before it */
    int64_t modulus;   /* 0 if there is none */
    double tolerance;  /* 0 if numbers have to be printed exactly */
    Fields fields;     /* none if the format is not known */
    uint64_t hash;
} Terms;

/* A file that is not there gives the defaults. Ends the program if anything in it is wrong. */
Terms read_terms(const Places *places, const char *path);
