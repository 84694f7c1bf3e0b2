/* Sums modulo a number below 2^31: inverses, polynomials, and the way back to whole numbers. */
#ifndef MODULAR_H
#define MODULAR_H
#include "number.h"

bool is_prime(uint64_t n);
uint64_t prime_below(uint64_t n);
uint64_t inverse(uint64_t value, uint64_t prime);

/* The Chinese remainder theorem, a prime at a time. Adds the least multiple of the earlier primes'
 * product, of either sign, that gives the number this residue. Says whether that changed it. */
bool lift(Number *number, const Number *product, uint64_t residue, uint64_t prime);

/* c[i] goes with x^i, for i below the size. */
typedef struct {
    int size;
    uint32_t *c;
} Poly;

Poly zero_poly(int size);

/* The coefficient of x^n in a times b. */
uint32_t product_at(Poly a, Poly b, int n, uint64_t modulus);

/* Berlekamp and Massey's method, a term at a time. It keeps the shortest q with q(0) = 1 for which
 * q times the terms has no power of x from q.size - 1 on. */
typedef struct {
    uint64_t prime;
    Poly terms, q;
    Poly older;       /* what q was before it last grew */
    int older_miss;   /* the term that made it grow */
    uint64_t to_unit; /* the inverse of its error there */
} Fit;

Fit start_fit(uint64_t prime);
void fit_term(Fit *fit, uint64_t term);
void release_fit(Fit *fit);

#endif
