/* Mistake: the hole is not checked to be on the board.
 * Verdict: WA
 * First fails: 2 0 0 2 3
 */
#include "../textbook.h"

static Hole answer(Case v)
{
    const Hole hole = only_candidate(v);
    return total_fits(v) && diagonal_fits(v, hole) ? hole : NO_HOLE;
}
