/* The statement's function F, by its recursion alone: nothing here knows the closed form. */
#pragma once
#include <stdint.h>

enum { MAX_K = 30 };

/* Tiles of kind A, B, C, D. With the quadrants numbered 0..3 in reading order, the tile that
 * leaves out quadrant q is of kind 3 - q. */
typedef struct {
    uint64_t of[4];
} Counts;

static const Counts *outside_quadrant(int k, int quadrant);

static void add_counts(Counts *sum, const Counts *more)
{
    for (int kind = 0; kind < 4; kind++)
        sum->of[kind] += more->of[kind];
}

/* F(k, x, y). At each level, one bit of x and one of y pick the hole's quadrant. */
static Counts count_tiles(int k, uint32_t x, uint32_t y)
{
    Counts sum = {{0}};
    for (int level = 1; level <= k; level++, x /= 2, y /= 2)
        add_counts(&sum, outside_quadrant(level, (int)(x % 2 * 2 + y % 2)));
    return sum;
}

/* The centre tile of a 2^k board, and the three corner boards whose holes it makes. They depend
 * only on the hole's quadrant, so each is counted once. */
static const Counts *outside_quadrant(int k, int quadrant)
{
    static Counts memo[MAX_K + 1][4];
    Counts *const sum = &memo[k][quadrant];
    if (sum->of[3 - quadrant] == 0) {
        const uint32_t last = (UINT32_C(1) << (k - 1)) - 1;
        sum->of[3 - quadrant] = 1;
        for (int other = 0; other < 4; other++)
            if (other != quadrant) {
                const Counts corner =
                    count_tiles(k - 1, other / 2 ? 0 : last, other % 2 ? 0 : last);
                add_counts(sum, &corner);
            }
    }
    return sum;
}
