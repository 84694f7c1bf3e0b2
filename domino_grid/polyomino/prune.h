/* The two hooks by which geometry thins out the states. Both work on a profile's first word. */
#ifndef PRUNE_H
#define PRUNE_H
#include "bits.h"

/* The cells that a word can hold. Two that are neighbours are `across` or `along` bits apart. */
typedef struct {
    int across, along;
    uint64_t cells;
    uint64_t linked; /* the cells with a neighbour `across` bits further on */
    uint64_t open;   /* those with a neighbour that the window does not show */
} Window;

static inline uint64_t neighbours(const Window *window, uint64_t cells)
{
    return (cells & window->linked) << window->across | (cells >> window->across & window->linked) |
           cells << window->along | cells >> window->along;
}

/* The empty cells that are walled in, alone or in twos. In any larger region, each cell has two
 * empty neighbours, or is next to one that has. */
static inline uint64_t tiny_pockets(const Window *window, uint64_t profile)
{
    const uint64_t empty = ~profile & window->cells;
    const uint64_t left = (empty & window->linked) << window->across;
    const uint64_t right = empty >> window->across & window->linked;
    const uint64_t above = empty << window->along;
    const uint64_t below = empty >> window->along;
    const uint64_t with_two = ((left | right) & (above | below)) | (left & right) | (above & below);
    const uint64_t roomy = empty & (with_two | window->open);
    return empty & ~(roomy | neighbours(window, roomy));
}

/* Whether a region is walled in whose area is no multiple of the unit. */
bool has_uneven_pocket(const Window *window, uint64_t profile, int unit);

/* Reverses every line of a profile that starts where a line does. The first swap exchanges the two
 * halves of each line, the next the two halves of each of those, and so on. */
typedef struct {
    int swaps;
    int shifts[6];
    uint64_t lower_halves[6];
} Mirror;

Mirror mirror_for(int stride, int profile_bits);

/* The lesser of a key and its mirror image. */
static inline uint64_t lesser_image(const Mirror *mirror, uint64_t key)
{
    uint64_t image = key;
    for (int i = 0; i < mirror->swaps; i++) {
        const uint64_t unlike = (image ^ image >> mirror->shifts[i]) & mirror->lower_halves[i];
        image ^= unlike | unlike << mirror->shifts[i];
    }
    return smaller(key, image);
}

#endif
