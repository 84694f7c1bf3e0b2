/* The usual pieces of "all tilings less the symmetric ones", for the mistakes to misuse. */
#include "driver.h"

/* t(n), reduced at each step; a modulus of 0 lets it wrap at 2^64. */
static inline uint64_t tilings_modulo(int64_t n, uint64_t modulus)
{
    uint64_t before = 0, count = 1;
    for (; n > 0; n--) {
        const uint64_t sum = before + count;
        before = count;
        count = modulus ? sum % modulus : sum;
    }
    return count;
}

static inline int64_t tilings(int64_t n)
{
    return (int64_t)tilings_modulo(n, MODULUS);
}

/* One or two residues added up, so below twice the modulus. */
static inline uint64_t symmetric_modulo(int64_t n, uint64_t modulus)
{
    return tilings_modulo(n / 2, modulus) + (n % 2 ? 0 : tilings_modulo(n / 2 - 1, modulus));
}

static inline int64_t symmetric(int64_t n)
{
    return (int64_t)symmetric_modulo(n, MODULUS);
}
