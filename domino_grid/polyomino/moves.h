/* Which ways fit which states, for many states at once. The loops have no branch on a state, since
 * a processor could not predict it. */
#ifndef MOVES_H
#define MOVES_H
#include "cover.h"
#include "states.h"

enum { SLICE_BITS = 8, MAX_SLICES = 64 / SLICE_BITS };

/* Some neighbouring bits of a key's first word. For each value that they can have, the table
 * lists the ways that are blocked, as a set of bits. */
typedef struct {
    int shift, bits;
    size_t table; /* where its sets start */
} Slice;

/* A site, with its ways arranged for looking up. Start with one of zeros. */
typedef struct {
    Site site;
    int set_words, slice_count;
    Slice slices[MAX_SLICES];
    uint64_t *blocked;
    uint64_t *first_words; /* of the ways' changes */
} Junction;

void load_junction(const Cover *cover, int64_t position, Junction *junction);
void release_junction(Junction *junction);

/* A state's number times 2^32, plus a way's. */
typedef uint64_t Move;

static inline size_t state_of(Move move)
{
    return (size_t)(move >> 32);
}

static inline int way_of(Move move)
{
    return (int)(move & INT32_MAX);
}

/* Some ways that fit a state: a bit for each of 64 moves from the first on. */
typedef struct {
    uint64_t ways;
    Move first;
    uint64_t word; /* the first of the state's key */
} Choice;

/* Start with one of zeros. */
typedef struct {
    size_t size;
    Move *list;
    uint64_t *words; /* for each, the first word of its key plus its change */
    Choice *choices;
} Moves;

/* Finds the moves of the states from `first` on, and gives the first state that it left over.
 * A move that walls in a tiny pocket is not among them. */
size_t find_moves(const Cover *cover, const Junction *junction, const States *states, size_t first,
                  Moves *moves);
void release_moves(Moves *moves);

/* Drops the states that can be seen to have no way to finish. */
void drop_doomed(const Cover *cover, const Site *site, States *states);

#endif
