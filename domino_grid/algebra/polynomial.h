/* Polynomials modulo a prime p below 2^31. Each operation costs the product of the sizes. */
#pragma once
#include "modular.h"
#include <string.h>

enum { MAX_DEGREE = 2500 }; /* of a factor or a divisor */

/* c[i] goes with x^i. c[size - 1] is not 0, and DOT_BLOCK zeros follow it. */
typedef struct {
    size_t size;
    uint32_t c[2 * MAX_DEGREE + 1 + DOT_BLOCK];
} Poly;

/* Cuts off after size coefficients, and restores the invariant. */
static void poly_trim(Poly *a, size_t size)
{
    while (size > 0 && a->c[size - 1] == 0)
        size--;
    a->size = size;
    memset(a->c + size, 0, DOT_BLOCK * sizeof *a->c);
}

static void poly_linear(Poly *a, uint32_t constant, uint32_t slope)
{
    a->c[0] = constant;
    a->c[1] = slope;
    poly_trim(a, 2);
}

/* out = a + sign * b, for a sign of 1 or -1. out may be a or b. */
static void poly_add(Poly *out, const Poly *a, int sign, const Poly *b, uint32_t p)
{
    const size_t size = a->size > b->size ? a->size : b->size;
    for (size_t i = 0; i < size; i++) {
        const uint32_t x = i < a->size ? a->c[i] : 0, y = i < b->size ? b->c[i] : 0;
        out->c[i] = sign > 0 ? mod_add(x, y, p) : mod_sub(x, y, p);
    }
    poly_trim(out, size);
}

/* With one side reversed, each coefficient of a product is a dot product. */
static const uint32_t *poly_reversed(const Poly *a)
{
    static uint32_t reversed[MAX_DEGREE + 1 + DOT_BLOCK];
    for (size_t i = 0; i < a->size; i++)
        reversed[i] = a->c[a->size - 1 - i];
    memset(reversed + a->size, 0, DOT_BLOCK * sizeof *reversed);
    return reversed;
}

/* out = a * b. out may be b, but not a. */
static void poly_multiply(Poly *out, const Poly *a, const Poly *b, uint32_t p)
{
    const uint32_t *const reversed = poly_reversed(b);
    const size_t size = a->size > 0 && b->size > 0 ? a->size + b->size - 1 : 0;
    for (size_t k = 0; k < size; k++) {
        const size_t first = k < b->size ? 0 : k + 1 - b->size, end = k < a->size ? k + 1 : a->size;
        out->c[k] = mod_dot(a->c + first, reversed + (b->size - 1 + first - k), end - first, p);
    }
    poly_trim(out, size);
}

/* a = a mod divisor, which is monic. Long division from the top: the quotient builds up in
 * a->c[degree...], and each place takes what the quotient above it subtracts. */
static void poly_reduce(Poly *a, const Poly *divisor, uint32_t p)
{
    const size_t degree = divisor->size - 1;
    if (a->size <= degree)
        return;
    const uint32_t *const reversed = poly_reversed(divisor);
    for (size_t k = a->size; k-- > 0;) {
        const size_t first = k < degree ? degree : k + 1;
        const size_t end = k + degree < a->size ? k + degree + 1 : a->size;
        a->c[k] =
            mod_sub(a->c[k], mod_dot(a->c + first, reversed + (first - k), end - first, p), p);
    }
    poly_trim(a, degree);
}

/* Divides a nonzero polynomial by its leading coefficient, and returns that. */
static uint32_t poly_make_monic(Poly *a, uint32_t p)
{
    const uint32_t leading = a->c[a->size - 1], inverse = mod_inverse(leading, p);
    for (size_t i = 0; i < a->size; i++)
        a->c[i] = mod_mul(a->c[i], inverse, p);
    return leading;
}

/* The product of g over the roots of the monic f, by Euclid's algorithm; both are overwritten.
 * Reducing g changes no factor. With g monic the product is that of all differences of roots, so
 * a swap changes the sign of deg f * deg g factors. Degrees may drop by any amount. */
static uint32_t poly_resultant(Poly *f, Poly *g, uint32_t p)
{
    uint32_t product = 1;
    while (f->size > 1) {
        poly_reduce(g, f, p);
        if (g->size == 0)
            return 0;
        product = mod_mul(product, mod_pow(poly_make_monic(g, p), (uint32_t)f->size - 1, p), p);
        if ((f->size - 1) * (g->size - 1) % 2)
            product = p - product;
        Poly *const old_f = f;
        f = g;
        g = old_f;
    }
    return product;
}
