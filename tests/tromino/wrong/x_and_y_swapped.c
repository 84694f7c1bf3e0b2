/* Mistake: x and y are swapped; x is the row.
 * Verdict: WA
 * First fails: 1 0 0 1 0
 */
#include "../textbook.h"

static Hole answer(Case v)
{
    const Hole hole = solve(v);
    return (Hole){hole.y, hole.x};
}
