#include "modular.h"
#include "memory.h"
#include <string.h>

bool is_prime(uint64_t n)
{
    for (uint32_t divisor = 2; divisor * divisor <= n; divisor++)
        if ((uint32_t)n % divisor == 0)
            return false;
    return n > 1;
}

uint64_t prime_below(uint64_t n)
{
    do
        n--;
    while (!is_prime(n));
    return n;
}

/* By Euclid's algorithm. Modulo the prime, each rest is its factor times the value. */
uint64_t inverse(uint64_t value, uint64_t prime)
{
    int32_t rests[2] = {(int32_t)prime, (int32_t)value};
    int32_t factors[2] = {0, 1};
    while (rests[1] > 1) {
        const int32_t quotient = rests[0] / rests[1];
        const int32_t rest = rests[0] % rests[1];
        const int32_t factor = factors[0] - quotient * factors[1];
        rests[0] = rests[1];
        rests[1] = rest;
        factors[0] = factors[1];
        factors[1] = factor;
    }
    return (uint64_t)(factors[1] < 0 ? factors[1] + (int64_t)prime : factors[1]);
}

bool lift(Number *number, const Number *product, uint64_t residue, uint64_t prime)
{
    const uint64_t lack = residue + prime - residue_of(number, prime);
    const uint64_t times = lack * inverse(residue_of(product, prime), prime) % prime;
    add_multiple(number, product, (int64_t)times - (2 * times > prime ? (int64_t)prime : 0));
    return times != 0;
}

Poly zero_poly(int size)
{
    return (Poly){size, allocate((size_t)size, sizeof(uint32_t))};
}

/* The products' halves are summed apart, so nothing overflows. */
uint32_t product_at(Poly a, Poly b, int n, uint64_t modulus)
{
    uint64_t low = 0;
    uint64_t high = 0;
    for (int i = n < b.size ? 0 : n - b.size + 1; i <= n && i < a.size; i++) {
        const uint64_t product = (uint64_t)a.c[i] * b.c[n - i];
        low += product & UINT32_MAX;
        high += product >> 32;
    }
    return (uint32_t)(((high % modulus << 32) + low) % modulus);
}

Fit start_fit(uint64_t prime)
{
    const Fit fit = {prime, zero_poly(0), zero_poly(1), zero_poly(1), -1, 1};
    fit.q.c[0] = 1;
    fit.older.c[0] = 1;
    return fit;
}

/* Where q misses the term, a multiple of the older q cancels the error. */
void fit_term(Fit *fit, uint64_t term)
{
    const uint64_t prime = fit->prime;
    const int n = fit->terms.size;
    fit->terms.size++;
    fit->terms.c = reserve(fit->terms.c, (size_t)fit->terms.size, sizeof(uint32_t));
    fit->terms.c[n] = (uint32_t)term;
    const uint64_t error = product_at(fit->q, fit->terms, n, prime);
    if (error == 0)
        return;

    const int shift = n - fit->older_miss;
    const Poly before = fit->q;
    const uint64_t factor = (prime - error) * fit->to_unit % prime;
    fit->q =
        zero_poly((int)larger((uint64_t)before.size, (uint64_t)shift + (uint64_t)fit->older.size));
    memcpy(fit->q.c, before.c, (size_t)before.size * sizeof(uint32_t));
    for (int i = 0; i < fit->older.size; i++)
        fit->q.c[shift + i] = (uint32_t)((fit->q.c[shift + i] + factor * fit->older.c[i]) % prime);
    if (fit->q.size == before.size) {
        release(before.c);
        return;
    }
    release(fit->older.c);
    fit->older = before;
    fit->older_miss = n;
    fit->to_unit = inverse(error, prime);
}

void release_fit(Fit *fit)
{
    release(fit->terms.c);
    release(fit->q.c);
    release(fit->older.c);
}
