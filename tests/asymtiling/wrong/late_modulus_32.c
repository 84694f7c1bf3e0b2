/* Mistake: the recurrence has no modulus, and overflows 32 bits.
 * Verdict: WA
 * First fails: 45
 */
#include "../textbook.h"

static int64_t answer(int64_t n)
{
    return (int32_t)(uint32_t)(tilings_modulo(n, 0) - symmetric_modulo(n, 0) + MODULUS) % MODULUS;
}
