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

/* Replaces a polynomial r by r^2, times x if asked. The recurrence says what x^order is worth in
 * lower powers, so the result has `order` coefficients again. */
static Number *squared(const Recurrence *recurrence, Number *r, bool times_x, double share_done)
{
    const int order = recurrence->order;
    Number *const square = allocate(2 * (size_t)order, sizeof(Number));
    for (int i = 0; i < order; i++) {
        Number twice = {0};
        add_multiple(&twice, &r[i], 2);
        for (int j = 0; j <= i; j++)
            add_product(&square[i + j + times_x], j < i ? &twice : &r[i], &r[j]);
        release_number(&twice);
        show_progress((size_t)order * r[i].size, share_done, "the power");
    }
    for (int power = 2 * order - 1; power >= order; power--) {
        for (int i = 0; i < order; i++)
            add_product(&square[power - 1 - i], &square[power], &recurrence->coefficients[i]);
        release_number(&square[power]);
    }
    release_numbers(r, (size_t)order);
    return square;
}

static Number dot_product(const Number *a, const Number *b, int size)
{
    Number sum = {0};
    for (int i = 0; i < size; i++)
        add_product(&sum, &a[i], &b[i]);
    return sum;
}

/* If x^h is worth r(x), then a(m + h) is the sum of r[i] a(m + i), for every m. That is used twice,
 * with h = n / 2, which spares the last and largest squaring. */
static Number far_exact(const Recurrence *recurrence, uint64_t n)
{
    const int order = recurrence->order;
    const int bits = bit_length(n / 2);
    Number *r = allocate((size_t)order, sizeof(Number));
    r[0] = number_of(1);
    for (int place = bits - 1; place >= 0; place--) /* each step takes four times the last */
        r = squared(recurrence, r, n / 2 >> place & 1, 1 / (double)bit(2 * place + 2));
    Number *const first = allocate(2 * (size_t)order, sizeof(Number));
    for (int i = 0; i < order; i++)
        add_multiple(&first[i], &recurrence->terms[i], 1);
    for (int i = order; i < 2 * order; i++)
        first[i] = next_term(recurrence, first, i);
    Number *const halfway = allocate((size_t)order, sizeof(Number));
    for (int i = 0; i < order; i++)
        halfway[i] = dot_product(r, first + i + n % 2, order);
    const Number term = dot_product(r, halfway, order);
    release_numbers(r, (size_t)order);
    release_numbers(first, 2 * (size_t)order);
    release_numbers(halfway, (size_t)order);
    return term;
}

Number far_term(const Recurrence *recurrence, uint64_t n)
{
    if (recurrence->modulus == 0)
        return far_exact(recurrence, n);
    return number_of((int64_t)far_residue(recurrence, n));
}
