/* Mistake: the empty board is counted as 0 tilings; it has 1.
 * Verdict: WA
 * First fails: 1
 */
#include "../textbook.h"

static int64_t t(int64_t n)
{
    return n == 0 ? 0 : tilings(n);
}

static int64_t answer(int64_t n)
{
    return (t(n) - t(n / 2) - (n % 2 ? 0 : t(n / 2 - 1)) + MODULUS + MODULUS) % MODULUS;
}
