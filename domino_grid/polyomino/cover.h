/* A puzzle as an exact cover: positions in order, and at each the ways to cover it that touch no
 * earlier one. The methods that use it need no geometry. */
#ifndef COVER_H
#define COVER_H
#include "hold.h"
#include "key.h"
#include "prune.h"

enum { RING = 32 }; /* a move goes fewer positions than this */

/* A pose, laid with its cell `anchor` on a position's cell. Under a group, its images come too. */
typedef struct {
    int pose; /* or one of these */
    int anchor;
} Way;
enum {
    PASS = -1, /* the way on from a position that is covered already, or has no cell */
    GAP = -2   /* the cell stays empty */
};

typedef enum {
    FOR_COUNT,   /* tilings that are images of each other may be counted together */
    FOR_LENGTHS, /* every line may be the board's last */
    FOR_PICTURES
} Purpose;

typedef struct {
    Puzzle puzzle;
    Order order;
    Purpose purpose;
    int64_t positions;
    KeyPlan keys;
    int profile_bits;
    int *anchors; /* in a linear order, each pose's first cell */

    bool seeks_tiny_pockets;
    int pocket_unit; /* a pocket's area has to be a multiple of it; 0 if that is not checked */
    bool merges_mirrors;
    Mirror mirror;
    Hold hold;
    int64_t deadline; /* the last position at which the held piece can be laid */
} Cover;

/* All that is needed to go on from one position. Start with one of zeros. */
typedef struct {
    int64_t model; /* the first position that is like this one */
    int count;
    Way *ways;         /* the first is PASS */
    uint64_t *changes; /* what each adds to a key */
    uint64_t no_cells; /* a bit for each position ahead that has no cell */
    uint64_t stop;     /* the bit of the farthest position to go to in one move */
    bool is_late;      /* it is past the deadline */
    Window window;
} Site;

/* Ends the program if the profile is too large. */
Cover cover_of(const Puzzle *puzzle, Order order, Purpose purpose);
void release_cover(Cover *cover);

/* Gives false, and has nothing to do, if the site was last loaded for a like position. */
bool load_site(const Cover *cover, int64_t position, Site *site);
void release_site(Site *site);

static inline const uint64_t *change_of(const Cover *cover, const Site *site, int way)
{
    return &site->changes[way * cover->keys.words];
}

/* How far it is to the next empty cell, or to the stop, from the first word of a changed key. */
static inline int distance_after(const Site *site, uint64_t word)
{
    return lowest_bit(~(word | site->no_cells) | site->stop);
}

/* Whether is_doomed can be true of any key here. */
static inline bool may_be_doomed(const Cover *cover, const Site *site)
{
    return site->is_late || cover->pocket_unit != 0;
}

/* Whether a key can be seen to have no way to finish. */
static inline bool is_doomed(const Cover *cover, const Site *site, const uint64_t *key)
{
    if (site->is_late) {
        const Tally held = cover->keys.copies[cover->hold.piece];
        if (!(key[held.word] & bit(held.shift)))
            return true;
    }
    const uint64_t profile = key[0] & cover->keys.word[0].cells;
    return cover->pocket_unit != 0 && has_uneven_pocket(&site->window, profile, cover->pocket_unit);
}

#endif
