/* Rebuilds a large number from its residues (the Chinese remainder theorem), in decimal. */
#pragma once
#include "modular.h"
#include <inttypes.h>
#include <stdio.h>

/* Each prime is below 2^31 < LIMB^1.04. CHUNK limbs are reduced by one dot product. */
enum { MAX_PRIMES = 17000, LIMB = 1000000000, CHUNK = 16 * DOT_BLOCK };
enum { MAX_LIMBS = MAX_PRIMES * 104 / 100 + CHUNK };

/* value is the least number with the residues so far, and product is that of their primes.
 * Both have size limbs, the lowest first, and zeros above. Start from a product of 1. */
typedef struct {
    size_t size;
    uint32_t value[MAX_LIMBS], product[MAX_LIMBS];
} Crt;

/* powers[i] is LIMB^i modulo the prime, for i up to CHUNK. */
static uint32_t residue_of(const uint32_t *limbs, size_t size, const uint32_t *powers,
                           uint32_t prime)
{
    uint32_t residue = 0;
    for (size_t chunk = size / CHUNK + 1; chunk-- > 0;)
        residue = mod_add(mod_mul(residue, powers[CHUNK], prime),
                          mod_dot(limbs + chunk * CHUNK, powers, CHUNK, prime), prime);
    return residue;
}

/* Adds to value the multiple of product that gives it one more residue. */
static void crt_add(Crt *crt, uint32_t residue, uint32_t prime)
{
    uint32_t powers[CHUNK + 1] = {1};
    for (size_t i = 0; i < CHUNK; i++)
        powers[i + 1] = mod_mul(powers[i], LIMB, prime);
    const uint32_t value = residue_of(crt->value, crt->size, powers, prime);
    const uint32_t product = residue_of(crt->product, crt->size, powers, prime);
    const uint64_t times =
        mod_mul(mod_sub(residue, value, prime), mod_inverse(product, prime), prime);
    uint64_t value_carry = 0, product_carry = 0; /* < 2^62 */
    size_t i = 0;
    for (; i < crt->size || product_carry > 0; i++) {
        value_carry += crt->product[i] * times + crt->value[i];
        product_carry += (uint64_t)crt->product[i] * prime;
        crt->value[i] = (uint32_t)(value_carry % LIMB);
        crt->product[i] = (uint32_t)(product_carry % LIMB);
        value_carry /= LIMB;
        product_carry /= LIMB;
    }
    crt->size = i;
}

static void crt_print(const Crt *crt)
{
    size_t i = crt->size - 1;
    while (i > 0 && crt->value[i] == 0)
        i--;
    printf("%" PRIu32, crt->value[i]);
    while (i-- > 0)
        printf("%09" PRIu32, crt->value[i]);
    putchar('\n');
}
