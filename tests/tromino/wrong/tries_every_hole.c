/* Mistake: all 4^K holes are tried.
 * Verdict: TLE
 */
#include "../../../tromino/recursion.h"
#include "../driver.h"

static Hole answer(Case v)
{
    for (uint32_t x = 0; x >> v.k == 0; x++)
        for (uint32_t y = 0; y >> v.k == 0; y++) {
            const Counts n = count_tiles(v.k, x, y);
            if (n.of[0] == (uint64_t)v.a && n.of[1] == (uint64_t)v.b && n.of[2] == (uint64_t)v.c &&
                n.of[3] == (uint64_t)v.d)
                return (Hole){x, y};
        }
    return NO_HOLE;
}
