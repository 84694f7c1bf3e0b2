/* The counts for a range of lengths, one after another. */
#ifndef LENGTHS_H
#define LENGTHS_H
#include "question.h"
#include "sweep.h"

typedef struct {
    const Question *question;
    Puzzle longest;               /* of the boards that one sweep serves */
    int64_t swept_from, swept_to; /* their lengths */
    bool has_sweep;
    Sweep sweep;
} Lengths;

Lengths start_lengths(const Question *question);
void end_lengths(Lengths *lengths);

/* The lengths have to rise from call to call. */
Count count_at_length(Lengths *lengths, int64_t length);

#endif
