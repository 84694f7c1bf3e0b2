/* Mistake: (vA + vD) - (vB + vC) is not checked.
 * Verdict: WA
 * First fails: 2 0 1 3 1
 */
#include "../textbook.h"

static Hole answer(Case v)
{
    const Hole hole = only_candidate(v);
    return total_fits(v) && on_board(v, hole) ? hole : NO_HOLE;
}
