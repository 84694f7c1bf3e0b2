/* Arithmetic modulo a number p below 2^31. Arguments and results are residues, 0..p - 1. */
#pragma once
#include <assert.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

static inline uint32_t mod_sub(uint32_t a, uint32_t b, uint32_t p)
{
    return a - b + (a < b ? p : 0);
}

static inline uint32_t mod_add(uint32_t a, uint32_t b, uint32_t p)
{
    return mod_sub(a, p - b, p);
}

static inline uint32_t mod_mul(uint32_t a, uint32_t b, uint32_t p)
{
    return (uint32_t)((uint64_t)a * b % p);
}

static uint32_t mod_pow(uint32_t base, uint32_t exponent, uint32_t p)
{
    uint32_t power = 1;
    for (; exponent > 0; exponent /= 2, base = mod_mul(base, base, p))
        if (exponent % 2)
            power = mod_mul(power, base, p);
    return power;
}

static uint32_t mod_inverse(uint32_t a, uint32_t prime)
{
    return mod_pow(a, prime - 2, prime);
}

/* Montgomery's form, for an odd p: x is held as x * 2^32, and a product needs no division. */
typedef struct {
    uint32_t p, one, p_inverse; /* one is 2^32 modulo p; p * p_inverse is 1 modulo 2^32 */
} Montgomery;

static Montgomery montgomery(uint32_t p)
{
    Montgomery m = {p, (uint32_t)((UINT64_C(1) << 32) % p), p};
    while (p * m.p_inverse != 1)
        m.p_inverse *= 2 - p * m.p_inverse; /* Newton's step doubles the right bits */
    return m;
}

/* a * b / 2^32, by taking away the multiple of p with the same low half. a may reach 2p. */
static inline uint32_t mont_mul(uint32_t a, uint32_t b, Montgomery m)
{
    const uint64_t product = (uint64_t)a * b;
    const uint32_t times = (uint32_t)product * m.p_inverse;
    return mod_sub((uint32_t)(product >> 32), (uint32_t)((uint64_t)times * m.p >> 32), m.p);
}

enum { DOT_BLOCK = 16 };

/* The sum of a[i] b[i] for i < size, the polynomials' inner loop. It reads on to a multiple
 * of DOT_BLOCK, so one array must hold zeros there. In return the loop vectorises at -O2, and
 * it never divides: four products of numbers below 2^31 fit in 64 bits. */
static uint32_t mod_dot(const uint32_t *a, const uint32_t *b, size_t size, uint32_t p)
{
    const size_t quarter = (size + DOT_BLOCK - 1) / DOT_BLOCK * 4;
    uint64_t low = 0, high = 0;
    for (size_t i = 0; i < quarter; i++) {
        const size_t j = i + quarter, k = j + quarter, l = k + quarter;
        const uint64_t sum = (uint64_t)a[i] * b[i] + (uint64_t)a[j] * b[j] + (uint64_t)a[k] * b[k] +
                             (uint64_t)a[l] * b[l];
        low += sum & UINT32_MAX;
        high += sum >> 32;
    }
    return (uint32_t)(((high % p << 32) + low) % p);
}

/* Miller-Rabin. With these four bases it agrees with a sieve on every number below 2^31. */
static bool is_prime(uint32_t n)
{
    static const uint32_t bases[] = {2, 3, 5, 7};
    for (int i = 0; i < 4; i++)
        if (n % bases[i] == 0 || n == 1)
            return n == bases[i];
    for (int i = 0; i < 4; i++) {
        /* Modulo a prime, Fermat gives 1, and each square root of 1 is 1 or -1. */
        uint32_t exponent = n - 1, power = mod_pow(bases[i], exponent, n);
        if (power != 1)
            return false;
        while (power == 1 && exponent % 2 == 0)
            power = mod_pow(bases[i], exponent /= 2, n);
        if (power != 1 && power != n - 1)
            return false;
    }
    return true;
}

/* A z with z^order = 1 and no smaller such power. */
static uint32_t root_of_unity(uint32_t order, uint32_t prime)
{
    assert(order > 0 && (prime - 1) % order == 0);
    for (uint32_t base = 2;; base++) {
        const uint32_t z = mod_pow(base, (prime - 1) / order, prime);
        uint32_t part = 1;
        while (part < order && (order % part != 0 || mod_pow(z, part, prime) != 1))
            part++;
        if (part == order)
            return z;
    }
}
