/* Searches the statement's recursion, and knows nothing of the closed form. It tries each
 * quadrant for the hole, and gives one up when the tiles left for it are more or fewer, of some
 * kind, than any board of that size uses. */
#include "driver.h"
#include "recursion.h"

static Counts fewest[MAX_K + 1], most[MAX_K + 1];

static void find_bounds(void)
{
    for (int k = 1; k <= MAX_K; k++)
        for (int kind = 0; kind < 4; kind++) {
            uint64_t min = UINT64_MAX, max = 0;
            for (int quadrant = 0; quadrant < 4; quadrant++) {
                const uint64_t used = outside_quadrant(k, quadrant)->of[kind];
                min = used < min ? used : min;
                max = used > max ? used : max;
            }
            fewest[k].of[kind] = fewest[k - 1].of[kind] + min;
            most[k].of[kind] = most[k - 1].of[kind] + max;
        }
}

/* (x, y) is the 2^k board's place among those of its size. A count below 0 wraps to too many. */
static Hole search(int k, const Counts *left, int64_t x, int64_t y)
{
    for (int kind = 0; kind < 4; kind++)
        if (left->of[kind] < fewest[k].of[kind] || left->of[kind] > most[k].of[kind])
            return NO_HOLE;
    if (k == 0)
        return (Hole){x, y};
    Hole hole = NO_HOLE;
    for (int quadrant = 0; quadrant < 4 && hole.x < 0; quadrant++) {
        const Counts *const used = outside_quadrant(k, quadrant);
        Counts inside;
        for (int kind = 0; kind < 4; kind++)
            inside.of[kind] = left->of[kind] - used->of[kind];
        hole = search(k - 1, &inside, 2 * x + quadrant / 2, 2 * y + quadrant % 2);
    }
    return hole;
}

static Hole answer(Case v)
{
    if (most[1].of[0] == 0)
        find_bounds();
    return search(v.k, &(Counts){{(uint64_t)v.a, (uint64_t)v.b, (uint64_t)v.c, (uint64_t)v.d}}, 0,
                  0);
}
