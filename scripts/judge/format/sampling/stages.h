/* What the sampled inputs of each stage are like. plan.c decides their order. */
#pragma once
#include "sampling.h"

/* The growing inputs climb from small to large several times, with this many inputs in a climb. */
enum { RUNGS = 20 };

typedef struct {
    const Format *format;
    uint64_t seed;
    int rungs;       /* RUNGS, or fewer in a short plan */
    int64_t largest; /* of the sizes' limits */
    int64_t widest;  /* of the other numbers' limits */
    struct {
        InputSpec *at;
        int count;
    } limits;         /* the inputs at the limits, the most telling first */
    int least_limits; /* how many of those it takes to reach every limit, and try a few shapes */
    const char *note; /* for note_on_limits */
} Stages;

Stages prepare_stages(const Format *format, int round, int rungs);

/* For the stage's input with that number, from 0. A small one whose text was a repeat is asked for
 * again with one more `redraws`, and then has larger values, or special ones. */
InputSpec spec_for(const Stages *stages, Stage stage, int step, int redraws);

/* The size of the growing input with that number, in a climb toward `top`. */
int64_t rung_of(const Stages *stages, int step, int64_t top);

/* Ends the program, with the cause, if no input can be sampled. */
void require_an_input(const Format *format);
