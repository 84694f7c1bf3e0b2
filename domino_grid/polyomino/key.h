/* A key says all that the rest of a tiling depends on, in one or more words. First comes the
 * profile, whose bit i says that the cell i positions ahead is covered. Then come the tallies.
 * Laying a piece adds a change to the key. */
#ifndef KEY_H
#define KEY_H
#include "puzzle.h"

/* A field of a key that counts up to a limit. For a limit of 1 it is one bit, which acts as a cell
 * does. Any other is a counter. That starts so high that passing its limit sets a guard bit. */
typedef struct {
    int word, shift;
    uint64_t limit; /* UNLIMITED if there is no tally */
} Tally;

/* What the bits of one word are for. */
typedef struct {
    uint64_t cells, counters, guards;
    uint64_t exact; /* tallies that have to end at their limit, where all their bits are set */
    uint64_t start; /* the word before anything is laid */
} KeyWord;

typedef struct {
    int words;
    KeyWord *word;
    Tally *copies; /* of each piece */
    Tally spare;   /* the cells that are not under an exact piece */
    Tally gaps;    /* alone in the last word */
} KeyPlan;

KeyPlan plan_keys(const Puzzle *puzzle, int profile_bits);
void release_key_plan(KeyPlan *plan);

/* The key before anything is laid. */
void write_first_key(const KeyPlan *plan, uint64_t *key);

/* Adds an amount to the tally's field in a change. False if that alone is past the limit. */
bool add_to_tally(uint64_t *change, Tally tally, uint64_t amount);

/* How far a tally has counted. */
uint64_t tally_in(const KeyPlan *plan, const uint64_t *key, Tally tally);

/* Whether no cell would be covered twice, and no limit passed. */
static inline bool can_change(const KeyPlan *plan, const uint64_t *key, const uint64_t *change)
{
    uint64_t clashes = 0;
    for (int w = 0; w < plan->words; w++) {
        clashes |= key[w] & change[w] & ~plan->word[w].counters;
        clashes |= (key[w] + change[w]) & plan->word[w].guards;
    }
    return clashes == 0;
}

/* Adds the change, and moves the profile on by 1 to 63 positions. */
void change_key(const KeyPlan *plan, const uint64_t *key, const uint64_t *change, int distance,
                uint64_t *result);

/* Whether nothing sticks out ahead, and every exact piece is used up. */
bool is_complete(const KeyPlan *plan, const uint64_t *key);

#endif
