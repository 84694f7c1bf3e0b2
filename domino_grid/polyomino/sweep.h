/* The broken profile. A state waits on the pile of its first empty cell. When that cell's turn
 * comes, equal states add up, and each goes on by every way that fits. */
#ifndef SWEEP_H
#define SWEEP_H
#include "memory.h"
#include "moves.h"
#include "number.h"

typedef struct {
    bool exists;   /* there is a tiling, even if the count is 0 modulo something */
    uint64_t gaps; /* in each tiling */
    Number tilings;
} Count;

typedef struct {
    Cover cover;
    int64_t position;     /* the next whose turn it is */
    int64_t position_due; /* how far it expects to go, for showing progress */
    Pile piles[RING];     /* by position, round and round */
    size_t largest_pile;  /* so far, in different states */

    Merger merger;
    Moves moves;
    Junction *junctions; /* one, or one for each offset along a long board */
    int junction_count;
    uint64_t tidy_from; /* the bytes held at which the waiting piles are merged to make room */

    /* The first time that so many bytes are held, this is called, or else the sweep gives up. */
    uint64_t large_from;
    void (*check_size)(const Cover *cover);
    bool has_given_up;
} Sweep;

/* A sweep that holds so many bytes takes much longer than a look at whether it can finish. */
#define LARGE_SWEEP (MEMORY_LIMIT / 64)

/* It takes over the cover. With no check, it gives up once it is large. */
Sweep start_sweep(Cover cover, void (*check_size)(const Cover *cover));
void end_sweep(Sweep *sweep);

/* Goes on to a position. False if it gives up, or stops at a pile of more than so many states. */
bool sweep_to(Sweep *sweep, int64_t position, uint64_t most_states);

/* Where a line starts, all the states are on one pile. */
Pile *next_pile(Sweep *sweep);

/* Where a line starts: the tilings of the lines before it. */
Count count_so_far(Sweep *sweep);

#endif
