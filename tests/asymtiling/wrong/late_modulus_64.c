/* Mistake: the recurrence has no modulus, and overflows 64 bits.
 * Verdict: WA
 * First fails: 92
 */
#include "../textbook.h"

static int64_t answer(int64_t n)
{
    const uint64_t halves = tilings_modulo(n / 2, 0) + (n % 2 ? 0 : tilings_modulo(n / 2 - 1, 0));
    return (int64_t)(tilings_modulo(n, 0) - halves + MODULUS) % MODULUS;
}
