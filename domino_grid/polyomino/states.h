/* A state is a key and then a count, in words. New states are thrown on a pile, with no look-up.
 * When a pile's turn comes, it is split by hash into parts that fit in the cache, and the equal
 * keys of each part are merged. So memory is only ever read and written in long runs. */
#ifndef STATES_H
#define STATES_H
#include "bits.h"

/* An exact count is digits in this base, the lowest first. */
#define COUNT_BASE UINT64_C(1000000000000000000)

/* Most states are a word of key and a word of count. Where a loop is given this width apart from
 * the others, the compiler makes a faster copy of it. */
enum { SHORT_STATE = 2 };

typedef struct Chunk {
    struct Chunk *next;
    int width;       /* the words of each state; older chunks may have fewer digits */
    uint64_t *end;   /* of the states */
    uint64_t *limit; /* of the room for them */
    uint64_t words[];
} Chunk;

/* Its newest chunk, or NULL. */
typedef Chunk *Pile;

/* Puts an empty chunk on the pile. */
Chunk *add_chunk(Pile *pile, int width);

/* The pile's newest chunk, with room for a state of this width. */
static inline Chunk *open_chunk(Pile *pile, int width)
{
    Chunk *const chunk = *pile;
    if (!chunk || chunk->end == chunk->limit || chunk->width != width)
        return add_chunk(pile, width);
    return chunk;
}

/* Gives the words of one more state, to be filled in. */
static inline uint64_t *add_state(Pile *pile, int width)
{
    Chunk *const chunk = open_chunk(pile, width);
    chunk->end += width;
    return chunk->end - width;
}

void release_pile(Pile *pile);

/* What becomes of two states with the same key. */
typedef enum {
    ADD_COUNTS,
    KEEP_FEWEST, /* the key's last word is not compared: the lower wins, and equals add up */
    KEEP_EITHER  /* the words after the key are no count */
} Rule;

/* States with different keys, in a row. */
typedef struct {
    size_t size;
    int width;  /* the words of each */
    int stride; /* from one to the next */
    uint64_t *words;
} States;

static inline uint64_t *state_at(const States *states, size_t i)
{
    return &states->words[i * (size_t)states->stride];
}

/* Fill in the first three, and start the rest as zeros. */
typedef struct {
    int key_words;
    Rule rule;
    uint64_t modulus; /* 0 for exact counts */

    int part_bits;
    Pile *parts;
    States merged;
    uint32_t *slots; /* a hash table of their numbers */
} Merger;

/* Takes over the pile's states, and gives the number of parts. Each then has to be merged. */
int split_pile(Merger *merger, Pile *pile);

/* The states last until the next call, and may be changed. */
States merge_part(Merger *merger, int part);

/* Merges a pile in place, and gives the number of its states. */
size_t tidy_pile(const Merger *model, Pile *pile);

void release_merger(Merger *merger);

#endif
