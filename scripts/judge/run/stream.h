/* Generated inputs, from the problem's gen.* or else from its fields. They come in small batches,
 * so that the first is judged before the last is made. Each is legal, new, and has its answer
 * unless it is past the reference's reach. */
#pragma once
#include "../problem/problem.h"

#define ANY_TIME (INT64_MAX / 2)

typedef struct {
    int count;           /* in a round */
    int64_t time;        /* after which the optional ones are left out */
    bool has_rounds;     /* further rounds fill what is left of that time */
    bool keeps_smallest; /* the smallest inputs are never left out */
    bool is_fixed;       /* they have to be the same in every run */
} Demand;

typedef struct Stream Stream;

/* It repeats none of the inputs that are known already. */
Stream *start_stream(const Problem *problem, Demand demand, Inputs known);

/* None once it has ended. */
Inputs next_batch(Stream *stream);

/* For a stream that has ended. Ends the program if its inputs show that the generator, the
 * validator or the reference is of no use, and otherwise gives notes for the report. */
List review_stream(const Stream *stream);
