/* Mistake: the recurrence has no modulus, and overflows 64 bits.
 * Verdict: WA
 * First fails: 92
 */
#include "../textbook.h"

static int64_t answer(int64_t n)
{
    return (int64_t)(tilings_modulo(n, 0) - symmetric_modulo(n, 0) + MODULUS) % MODULUS;
}
