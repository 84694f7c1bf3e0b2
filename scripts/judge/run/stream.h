/* Generated inputs, from the problem's gen.* or else from its fields. They come in small batches,
 * so that the first is judged before the last is made. Each is legal and new, and has its answer
 * if there is a reference that reaches it. */
#pragma once
#include "../problem/problem.h"

#define ANY_TIME (INT64_MAX / 8)

typedef struct {
    int count;             /* in a round */
    int64_t time;          /* of the CPU, after which the small ones are left out */
    bool fills_time;       /* further rounds use up what is left of that time */
    bool drops_only_small; /* no other stage is ever left out */
    bool is_fixed;         /* they have to be the same in every run */
    bool remembers;        /* a failure is kept, and is tried first next time */
} Demand;

typedef struct Stream Stream;

/* It repeats none of the inputs that are known already. */
Stream *start_stream(const Problem *problem, Demand demand, Inputs known);

/* None once it has ended. */
Inputs next_batch(Stream *stream);

/* These two are for a stream that has ended. The first ends the program if the inputs show that the
 * generator, the validator or the reference is of no use, and otherwise gives notes. */
List review_stream(const Stream *stream);
bool has_given_every_input(const Stream *stream);
