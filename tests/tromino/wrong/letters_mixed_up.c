/* Mistake: the tile letters are mixed up; A leaves out the bottom right, D the top left.
 * Verdict: WA
 * First fails: 1 0 0 0 1
 */
#include "../textbook.h"

static Hole answer(Case v)
{
    return solve((Case){v.k, v.d, v.c, v.b, v.a});
}
