/* The domino tilings of a huge N x M board, exactly or modulo a prime.
 * Idea:   Kasteleyn's product. Let U[-1] = 0, U[0] = 1, U[k + 1] = s U[k] - U[k - 1], and let
 *         W[n](s) be U[n / 2], less U[n / 2 - 1] if n is even. When N M is even, the count is
 *         the product of W[M](2 + x) over the roots x of W[N](2 - x): a resultant.
 * Cost:   O(N^2 log M) modulo a prime, O((N M)^2) exactly; N is the shorter side.
 * Tested: against the DP, a determinant, published counts and identities; see tests/README.md.
 * Build:  cc -O2 domino_huge.c */
#include "../scripts/lib/reader.h"
#include "algebra/crt.h"
#include "algebra/polynomial.h"
#include <time.h>

enum { MAX_WIDTH = 2 * MAX_DEGREE, MAX_EXACT_CELLS = 1000000 };
#define MAX_LENGTH 1000000000000000000

#ifndef PROGRESS_SECONDS
#define PROGRESS_SECONDS 2
#endif

static void show_progress(int done, int steps)
{
    static clock_t last_shown;
    if (clock() - last_shown >= PROGRESS_SECONDS * CLOCKS_PER_SEC) {
        report(0, "%d%% done", 100 * done / steps);
        last_shown = clock();
    }
}

static int bit_length(uint64_t n)
{
    return n == 0 ? 0 : 1 + bit_length(n / 2);
}

/* w = W[n](s), reduced by the divisor if there is one. From (lo, hi) = (U[k - 1], U[k]),
 *     U[2k - 1] = lo (2 hi - s lo)     U[2k] = (hi + lo) (hi - lo)     U[2k + 1] = hi (s hi - 2 lo)
 * and W[2k] = hi - lo. */
static void w_polynomial(Poly *w, uint64_t n, const Poly *s, const Poly *divisor, uint32_t p)
{
    Poly below, sum, difference, twice, factor, *const lo = &below, *const hi = w;
    poly_linear(lo, 0, 0);
    poly_linear(hi, 1, 0);
    for (int bits = bit_length(n / 2), bit = bits - 1; bit >= 0; bit--) {
        const bool up = n / 2 >> bit & 1;
        Poly *const odd = up ? hi : lo, *const even = up ? lo : hi; /* named for what they become */
        poly_add(&sum, hi, 1, lo, p);
        poly_add(&difference, hi, -1, lo, p);
        poly_add(&twice, even, 1, even, p);
        poly_multiply(&factor, s, odd, p);
        poly_add(&factor, up ? &factor : &twice, -1, up ? &twice : &factor, p);
        poly_multiply(odd, &factor, odd, p);
        poly_multiply(even, &sum, &difference, p);
        if (divisor) {
            poly_reduce(lo, divisor, p);
            poly_reduce(hi, divisor, p);
            show_progress(bits - bit, bits);
        }
    }
    if (n % 2 == 0)
        poly_add(w, hi, -1, lo, p);
}

/* Only nonzero leading coefficients are ever inverted, so 2 and 3 are primes like any other. */
static uint32_t tilings_modulo(uint32_t width, uint64_t length, uint32_t p)
{
    Poly s, across, along;
    poly_linear(&s, 2 % p, p - 1);
    w_polynomial(&across, width, &s, NULL, p);
    poly_make_monic(&across, p);
    poly_linear(&s, 2 % p, 1);
    w_polynomial(&along, length, &s, &across, p);
    return poly_resultant(&across, &along, p);
}

/* The same count in O(N log M), for a p that is 1 modulo N + 1. There the roots are numbers,
 * x = 2 + z^j + z^-j for z of order N + 1, so the doubling needs no polynomials. */
static uint32_t tilings_by_roots(uint32_t width, uint64_t length, uint32_t p)
{
    const Montgomery m = montgomery(p);
    const uint32_t root = root_of_unity(width + 1, p), four = mod_mul(4, m.one, p);
    const uint32_t z = mod_mul(root, m.one, p), z_inverse = mod_mul(mod_inverse(root, p), m.one, p);
    uint32_t s[MAX_DEGREE], lo[MAX_DEGREE], hi[MAX_DEGREE];
    for (uint32_t j = 0, power = m.one, inverse = m.one; j < width / 2; j++) {
        power = mont_mul(power, z, m);
        inverse = mont_mul(inverse, z_inverse, m);
        s[j] = mod_add(mod_add(power, inverse, p), four, p);
        lo[j] = 0;
        hi[j] = m.one;
    }
    for (int bit = bit_length(length / 2) - 1; bit >= 0; bit--) {
        const bool up = length / 2 >> bit & 1;
        uint32_t *const odd = up ? hi : lo, *const even = up ? lo : hi;
        for (uint32_t j = 0; j < width / 2; j++) { /* innermost, so that the steps overlap */
            const uint32_t twice = mod_add(even[j], even[j], p), term = mont_mul(s[j], odd[j], m);
            even[j] = mont_mul(hi[j] + lo[j], mod_sub(hi[j], lo[j], p), m);
            odd[j] = mont_mul(up ? term + p - twice : twice + p - term, odd[j], m);
        }
    }
    uint32_t product = 1; /* not scaled, and so neither is the result */
    for (uint32_t j = 0; j < width / 2; j++)
        product = mont_mul(product, length % 2 ? hi[j] : mod_sub(hi[j], lo[j], p), m);
    return product;
}

/* Kasteleyn's (N / 2) (M / 2) factors are positive and average at most 4, so by AM-GM the count
 * is at most 2^(2 (N / 2) (M / 2)). That takes up to 16,667 primes above 2^30, and for each N
 * up to 1,000 more than 50,000 of those below 2^31 are 1 modulo 2 (N + 1). */
static void print_exact_tilings(uint32_t width, uint32_t length)
{
    Crt crt = {.size = 1, .product = {1}};
    const int primes = (int)(2 * (width / 2) * (length / 2) / 30 + 1);
    const uint32_t step = 2 * (width + 1);
    uint32_t p = INT32_MAX / step * step + 1;
    for (int done = 1; done <= primes; done++) {
        do
            p -= step;
        while (!is_prime(p));
        crt_add(&crt, tilings_by_roots(width, length, p), p);
        show_progress(done, primes);
    }
    crt_print(&crt);
}

/* Reads and answers one line. False for the closing 0 0. */
static bool answer_query(void)
{
    const uint64_t n = read_number("N", 0, MAX_LENGTH, "");
    if (!next_word(true))
        report(1, "the line ends before M; a query is N M or N M P");
    const uint64_t m = read_number("M", n > 0, n > MAX_WIDTH ? MAX_WIDTH : MAX_LENGTH,
                                   "; the shorter side can be at most 5000");
    if (n == 0 && m == 0)
        return false;
    if (n == 0)
        report(1, "N must be 1..%" PRIu64 ", got 0", (uint64_t)MAX_LENGTH);
    const uint32_t width = (uint32_t)(n < m ? n : m);
    const uint64_t length = n < m ? m : n;

    const uint32_t p = next_word(true) ? (uint32_t)read_number("P", 2, INT32_MAX,
                                                               "; leave P out for the exact count")
                                       : 0;
    if (next_word(true))
        report(1, "the line goes on after P; a query is N M or N M P");
    if (p != 0 && !is_prime(p))
        report(1, "P must be prime, got %" PRIu32 "; %s", p,
               "reduce the exact count, or up to 16 x 1000 build domino_grid with -DMODULUS");
    if (p == 0 && (length > MAX_EXACT_CELLS || width * length > MAX_EXACT_CELLS))
        report(1, "an exact count needs N * M <= %d; add a prime P to count modulo it",
               MAX_EXACT_CELLS);

    if (n % 2 && m % 2)
        puts("0");
    else if (p != 0)
        printf("%" PRIu32 "\n", tilings_modulo(width, length, p));
    else
        print_exact_tilings(width, (uint32_t)length);
    check_output(false);
    return true;
}

int main(int argc, char **argv)
{
    start(argc, argv, "domino_huge",
          "Counts the domino tilings of an N x M board: one query a line, until the end or 0 0.\n"
          "  N M    exactly, for N * M up to 1000000\n"
          "  N M P  modulo a prime below 2^31; the shorter side up to 5000, the longer to 10^18");
    while (answer_query() && next_word(false))
        ;
    finish();
    return 0;
}
