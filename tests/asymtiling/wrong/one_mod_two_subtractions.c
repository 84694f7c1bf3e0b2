/* Mistake: one + MOD has to make up for two subtractions.
 * Verdict: WA
 * First fails: 92
 */
#include "../textbook.h"

static int64_t answer(int64_t n)
{
    return (tilings(n) - symmetric(n) + MODULUS) % MODULUS;
}
