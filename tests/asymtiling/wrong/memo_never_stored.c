/* Mistake: the memo is read but never written, so the recursion is exponential.
 * Verdict: TLE
 */
#include "../textbook.h"

static int64_t memo[101];

static int64_t t(int64_t n)
{
    return n < 2 ? 1 : memo[n] ? memo[n] : (t(n - 1) + t(n - 2)) % MODULUS;
}

static int64_t answer(int64_t n)
{
    return (t(n) - symmetric(n) + MODULUS + MODULUS) % MODULUS;
}
