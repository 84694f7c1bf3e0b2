/* Mistake: the difference goes negative, and % leaves it so.
 * Verdict: WA
 * First fails: 71
 */
#include "../textbook.h"

static int64_t answer(int64_t n)
{
    return (tilings(n) - symmetric(n)) % MODULUS;
}
