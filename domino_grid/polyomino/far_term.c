#include "far_term.h"
#include "memory.h"
#include "message.h"
#include "modular.h"

/* Replaces a by the even or the odd coefficients of a b, where b is no longer than a. */
static Poly halved_product(Poly a, Poly b, int parity, uint64_t modulus)
{
    const Poly half = zero_poly(a.size);
    for (int i = 0; i < half.size; i++)
        half.c[i] = product_at(a, b, 2 * i + parity, modulus);
    release(a.c);
    return half;
}

/* Bostan and Mori's halving. The terms are the series p(x) / q(x). Multiply above and below by
 * q(-x). That leaves only even powers below, so only those of n's parity matter above. As q(0)
 * stays 1, nothing is ever divided, and any modulus will do. */
static uint64_t far_residue(const Recurrence *recurrence, uint64_t n)
{
    const uint64_t modulus = recurrence->modulus;
    const int order = recurrence->order;
    const Poly terms = zero_poly(order);
    const Poly q_of_minus_x = zero_poly(order + 1);
    Poly q = zero_poly(order + 1);
    Poly p = zero_poly(order + 1);
    q.c[0] = 1;
    for (int i = 0; i < order; i++) {
        terms.c[i] = (uint32_t)residue_of(&recurrence->terms[i], modulus);
        q.c[i + 1] = (uint32_t)(modulus - residue_of(&recurrence->coefficients[i], modulus));
        p.c[i] = product_at(q, terms, i, modulus);
    }
    const int bits = bit_length(n);
    for (int place = 0; place < bits; place++) {
        for (int i = 0; i < q.size; i++)
            q_of_minus_x.c[i] = i % 2 ? (uint32_t)(modulus - q.c[i]) : q.c[i];
        p = halved_product(p, q_of_minus_x, (int)(n >> place & 1), modulus);
        q = halved_product(q, q_of_minus_x, 0, modulus);
        show_progress((size_t)q.size * (size_t)q.size, (double)place / bits, "the halving");
    }
    const uint64_t term = p.c[0];
    release(terms.c);
    release(q_of_minus_x.c);
    release(p.c);
    release(q.c);
    return term;
}

Number far_term(const Recurrence *recurrence, uint64_t n)
{
    return number_of((int64_t)far_residue(recurrence, n));
}
