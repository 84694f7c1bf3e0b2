/* Mistake: adding MOD twice overflows a 32-bit int.
 * Verdict: WA
 * First fails: 40
 */
#include "../textbook.h"

static int64_t answer(int64_t n)
{
    const int64_t sum = tilings(n) - symmetric(n) + (n % 2 ? MODULUS : 2 * MODULUS);
    return (int32_t)(uint32_t)sum % MODULUS;
}
