/* The domino tilings of a huge N x M board, exactly or modulo any number.
 * Idea:   Kasteleyn's product. Let U[-1] = 0, U[0] = 1, U[k + 1] = s U[k] - U[k - 1], and let W(s)
 *         be U[M / 2], less U[M / 2 - 1] if M is even. When N M is even, the count is the product
 *         of W(4 + z + 1/z) over the (N + 1)th roots of unity z above the real axis.
 * Cost:   O(N log N log M) modulo a number, O((N M)^2) exactly; N is the shorter side.
 * Tested: against the DP, a determinant, published counts, FLINT and PARI/GP; see tests/README.md.
 * Build:  cc -O2 domino_huge.c [-DMODULUS=m] */
#include <inttypes.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#ifndef MODULUS
#define MODULUS 0 /* for a query with no P of its own; 0 is the exact count */
#elif MODULUS < 2 || MODULUS > 2147483647
#error "MODULUS must be 2..2147483647"
#endif
#ifndef PROGRESS_SECONDS
#define PROGRESS_SECONDS 2
#endif
#define MAX_LENGTH UINT64_C(1000000000000000000)
enum { MAX_WIDTH = 100000, MAX_EXACT_WIDTH = 1000, MAX_EXACT_CELLS = 1000000 };

static void report(int status, const char *format, ...); /* any status but 0 ends the program */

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

static bool coprime(int a, int b)
{
    return b == 0 ? a == 1 : coprime(b, a % b);
}

/* ---- Residues, kept within 0.52 of the modulus on either side of zero. ---- */

typedef struct {
    int64_t value;
    double reciprocal;
} Modulus;

static Modulus modulus_of(int64_t value)
{
    const Modulus mod = {value, 1 / (double)value};
    return mod;
}

/* Within 0.52 of x, for |x| below the bias. The cast rounds down, whatever the compiler's flags. */
#define BIAS (INT64_C(1) << 47)
static inline int64_t nearest(double x)
{
    return (int64_t)(x + (BIAS + 0.5)) - BIAS;
}

static inline int32_t residue(int64_t value, Modulus mod)
{
    return (int32_t)(value - nearest((double)value * mod.reciprocal) * mod.value);
}

static int64_t raised(int64_t value, int64_t exponent, Modulus mod)
{
    int64_t power = 1;
    for (; exponent > 0; exponent /= 2) {
        if (exponent % 2)
            power = residue(power * value, mod);
        value = residue(value * value, mod);
    }
    return power;
}

/* ---- Complex numbers, two at a time, which is what fills a vector. ---- */

typedef struct {
    double re[2], im[2];
} Pair;

static inline Pair add(Pair a, Pair b)
{
    for (int lane = 0; lane < 2; lane++) {
        a.re[lane] += b.re[lane];
        a.im[lane] += b.im[lane];
    }
    return a;
}

static inline Pair subtract(Pair a, Pair b)
{
    for (int lane = 0; lane < 2; lane++) {
        a.re[lane] -= b.re[lane];
        a.im[lane] -= b.im[lane];
    }
    return a;
}

static inline Pair times(Pair a, Pair b)
{
    Pair product;
    for (int lane = 0; lane < 2; lane++) {
        product.re[lane] = a.re[lane] * b.re[lane] - a.im[lane] * b.im[lane];
        product.im[lane] = a.re[lane] * b.im[lane] + a.im[lane] * b.re[lane];
    }
    return product;
}

static inline Pair times_i(Pair a)
{
    const Pair turned = {{-a.im[0], -a.im[1]}, {a.re[0], a.re[1]}};
    return turned;
}

/* e^(i angle) by Taylor's series, which spares the maths library. An angle is in quarter turns,
 * and at most 1, so 22 terms are exact to the last bit or so. */
static Pair unit_at(const double angle[2])
{
    const Pair one = {{1, 1}, {0, 0}};
    Pair sum = one;
    for (int n = 22; n > 0; n--) {
        const double scale = 1.5707963267948966 / n;
        const Pair factor = {{angle[0] * scale, angle[1] * scale}, {0, 0}};
        sum = add(one, times_i(times(sum, factor)));
    }
    return sum;
}

/* ---- A Fourier transform: a polynomial's remainders by ever smaller factors of z^2h - i. ---- */

/* The two lanes start from the factors z^h - sqrt i and z^h + sqrt i, as node 0 of a tree. Node t
 * is some z^4q - w^4. Its children 4t + 1 + k, for k = 0..3, are its factors z^q - i^k w. So a
 * level of n nodes starts at node n / 3, and no node's w depends on h. */
typedef struct {
    Pair w, w2, w3; /* w, its square and its cube */
} Twiddles;

enum { MAX_H = 1 << 16, MAX_NODES = MAX_H / 3 };

/* The twiddles of the level with so many nodes. Each is computed when it is first needed. */
static const Twiddles *twiddles_of_level(int nodes)
{
    static Twiddles twiddles[MAX_NODES];
    static double angle[MAX_NODES][2];
    static int known;
    for (; known < nodes / 3 + nodes; known++) {
        const int parent = (known - 1) / 4, k = (known - 1) % 4;
        for (int lane = 0; lane < 2; lane++) {
            const double angle_of_w4 = known == 0 ? 0.5 + 2 * lane : angle[parent][lane] + k;
            angle[known][lane] = angle_of_w4 / 4;
        }
        Twiddles *const t = &twiddles[known];
        t->w = unit_at(angle[known]);
        t->w2 = times(t->w, t->w);
        t->w3 = times(t->w, t->w2);
    }
    return twiddles + nodes / 3;
}

typedef struct {
    Pair at[4];
} Four;

/* The values of a + b u + c u^2 + d u^3 at u = i^k, for k = 0..3. */
static inline Four butterfly(Pair a, Pair b, Pair c, Pair d)
{
    const Pair even_sum = add(a, c), even_difference = subtract(a, c);
    const Pair odd_sum = add(b, d), odd_difference = times_i(subtract(b, d));
    const Four values = {{add(even_sum, odd_sum), add(even_difference, odd_difference),
                          subtract(even_sum, odd_sum), subtract(even_difference, odd_difference)}};
    return values;
}

/* From a node's 4q coefficients to its children's: put z^q = i^k w. */
static inline void split_in_four(Pair *a, int q, const Twiddles *t)
{
    for (Pair *p = a; p < a + q; p++) {
        const Four parts =
            butterfly(p[0], times(p[q], t->w), times(p[2 * q], t->w2), times(p[3 * q], t->w3));
        p[0] = parts.at[0];
        p[q] = parts.at[1];
        p[2 * q] = parts.at[2];
        p[3 * q] = parts.at[3];
    }
}

/* The transpose of that: the same two steps, in the other order. */
static inline void join_four(Pair *a, int q, const Twiddles *t)
{
    for (Pair *p = a; p < a + q; p++) {
        const Four parts = butterfly(p[0], p[q], p[2 * q], p[3 * q]);
        p[0] = parts.at[0];
        p[q] = times(parts.at[1], t->w);
        p[2 * q] = times(parts.at[2], t->w2);
        p[3 * q] = times(parts.at[3], t->w3);
    }
}

/* If h is not a power of 4, the last nodes are z^2 - w^4, whose roots are w^2 and -w^2. */
static inline void split_in_two(Pair *a, const Twiddles *t)
{
    const Pair x = a[0], y = times(a[1], t->w2);
    a[0] = add(x, y);
    a[1] = subtract(x, y);
}

static inline void join_two(Pair *a, const Twiddles *t)
{
    const Pair x = a[0], y = a[1];
    a[0] = add(x, y);
    a[1] = times(subtract(x, y), t->w2);
}

/* From h coefficients to h values, for h a power of 2. */
static void transform(Pair *a, int h)
{
    int nodes = 1;
    for (; 4 * nodes <= h; nodes *= 4) {
        const Twiddles *const level = twiddles_of_level(nodes);
        const int size = h / nodes;
        for (int node = 0; node < nodes; node++)
            split_in_four(a + node * size, size / 4, level + node);
    }
    if (nodes < h) {
        const Twiddles *const level = twiddles_of_level(nodes);
        for (int node = 0; node < nodes; node++)
            split_in_two(a + node * 2, level + node);
    }
}

/* The transpose of the transform, which is h times its inverse but for a conjugation. So it takes
 * values at the conjugate points, the roots of z^2h + i, to h times the coefficients. */
static void transform_back(Pair *a, int h)
{
    int nodes = 1;
    while (4 * nodes <= h)
        nodes *= 4;
    if (nodes < h) {
        const Twiddles *const level = twiddles_of_level(nodes);
        for (int node = 0; node < nodes; node++)
            join_two(a + node * 2, level + node);
    }
    for (nodes /= 4; nodes > 0; nodes /= 4) {
        const Twiddles *const level = twiddles_of_level(nodes);
        const int size = h / nodes;
        for (int node = 0; node < nodes; node++)
            join_four(a + node * size, size / 4, level + node);
    }
}

/* ---- Symmetric polynomials in z, where z^period = 1. ---- */

/* c[j] goes with z^j and with z^-j, for j up to a degree of at most period / 2. */
typedef struct {
    int period, degree;
    int32_t c[MAX_WIDTH / 2 + 1];
} Poly;

/* The coefficients are residues. For a product, each is cut into two digits, low + high * base. */
typedef struct {
    Modulus mod;
    int64_t base; /* the whole number nearest to the square root of the modulus */
} Ring;

static Ring ring_modulo(int64_t value)
{
    int64_t base = 1 << 16;
    while (base * (base - 1) >= value) /* Newton's method, from above */
        base -= (base * (base - 1) - value) / (2 * base) + 1;
    const Ring ring = {modulus_of(value), base};
    return ring;
}

/* The coefficient of z^j, for |j| <= period. */
static inline int64_t at(const Poly *a, int j)
{
    const int place = 2 * abs(j) > a->period ? a->period - abs(j) : abs(j);
    return place <= a->degree ? a->c[place] : 0;
}

/* In each lane z^h is plus or minus sqrt i, and this is 1 over that. Its square is -i. */
#define SQRT_HALF 0.70710678118654752
static const Pair wrap = {{SQRT_HALF, -SQRT_HALF}, {-SQRT_HALF, SQRT_HALF}};

/* A symmetric polynomial is real on the unit circle. So low + i high transforms into the low
 * digits' values plus i times the high ones'. z^-j goes in as wrap z^(h - j); values[h] is spare.
 */
static void evaluate(Pair *values, const Poly *a, int h, int64_t base)
{
    memset(values, 0, (size_t)h * sizeof *values);
    const double per_base = 1 / (double)base;
    for (int j = 0; j <= a->degree; j++) {
        const int64_t high_digit = nearest(a->c[j] * per_base);
        const double share = 2 * j == a->period ? 0.5 : 1; /* there z^j is z^-j */
        const double low = share * (double)(a->c[j] - high_digit * base);
        const double high = share * (double)high_digit;
        const Pair digits = {{low, low}, {high, high}};
        values[j] = add(values[j], digits);
        values[h - j] = add(values[h - j], times(digits, wrap));
    }
    transform(values, h);
}

/* From the values of a symmetric F of degree below 2h, to 4h times its coefficients, real part
 * first. F is the same at a point and its conjugate, so transform_back applies, with z^h = wrap.
 * Summed over the lanes, where odd powers of wrap cancel,
 *     a[j] is 2h (F[j] + i F[2h - j])    and    wrap a[h - j] is 2h (F[j] - i F[2h - j]). */
static void interpolate(double (*sums)[2], Pair *a, int h)
{
    transform_back(a, h);
    a[h] = times_i(times(a[0], wrap));
    for (int j = 0; j <= h; j++) {
        const Pair mirrored = times(a[h - j], wrap);
        const Pair low = add(a[j], mirrored), i_high = subtract(a[j], mirrored);
        sums[2 * h - j][0] = i_high.im[0] + i_high.im[1];
        sums[2 * h - j][1] = -i_high.re[0] - i_high.re[1];
        sums[j][0] = low.re[0] + low.re[1];
        sums[j][1] = low.im[0] + low.im[1];
    }
}

/* Brings the terms past period / 2 back, as z^-j is z^(period - j). Both ends land on z^0. */
static void fold(double (*sums)[2], int degree, int period)
{
    for (int j = degree; 2 * j >= period; j--)
        for (int part = 0; part < 2; part++)
            sums[period - j][part] += sums[j][part] * (j == period ? 2 : 1);
}

/* From the values of x in a[0] and of y in a[1], those of the digits' products, with x y in the
 * real parts and x x in the imaginary ones. a[k] gets the products that are worth base^k. */
static void multiply_digits(Pair (*a)[MAX_H + 1], int h)
{
    for (int j = 0; j < h; j++) {
        const Pair x = a[0][j], y = a[1][j];
        for (int lane = 0; lane < 2; lane++) {
            a[0][j].re[lane] = x.re[lane] * y.re[lane];
            a[0][j].im[lane] = x.re[lane] * x.re[lane];
            a[1][j].re[lane] = x.re[lane] * y.im[lane] + x.im[lane] * y.re[lane];
            a[1][j].im[lane] = x.re[lane] * x.im[lane] * 2;
            a[2][j].re[lane] = x.im[lane] * y.im[lane];
            a[2][j].im[lane] = x.im[lane] * x.im[lane];
        }
    }
}

/* Rounds a sum of digit products, given in quarters. An error of a quarter or more sets the bit
 * DOUBTFUL in *doubt. The queries tried stay below 0.07, but polynomials whose digits are all
 * extreme reach 0.22, so the limits on the width and the modulus leave little room. */
enum { DOUBTFUL = 2 };
static inline int64_t whole(double quarters, int64_t *doubt)
{
    const int64_t biased = (int64_t)(quarters + (4 * BIAS + 1));
    *doubt |= biased;
    return (biased >> 2) - BIAS;
}

/* xy = x y and xx = x x, for x and y of one degree, by two transforms and three back. A digit is
 * below 0.53 base, so a sum of 10^5 products, or twice as many, is below 2^47 and the rest fits. */
static void multiply(Poly *xy, Poly *xx, const Poly *x, const Poly *y, Ring ring)
{
    static Pair values[3][MAX_H + 1];
    static double sums[3][2 * MAX_H + 1][2];
    const int period = x->period, top = 2 * x->degree;
    const int h = 1 << bit_length((uint64_t)x->degree);
    evaluate(values[0], x, h, ring.base);
    evaluate(values[1], y, h, ring.base);
    multiply_digits(values, h);
    for (int k = 0; k < 3; k++) {
        interpolate(sums[k], values[k], h);
        fold(sums[k], top, period);
    }
    const int64_t weight[3] = {1, ring.base, ring.base * ring.base - ring.mod.value};
    const double to_quarters = 1.0 / h;
    int64_t doubt = 0;
    xy->period = xx->period = period;
    xy->degree = xx->degree = top < period / 2 ? top : period / 2;
    for (int j = 0; j <= xy->degree; j++) {
        int64_t product = 0, square = 0;
        for (int k = 0; k < 3; k++) {
            product += weight[k] * whole(sums[k][j][0] * to_quarters, &doubt);
            square += weight[k] * whole(sums[k][j][1] * to_quarters, &doubt);
        }
        xy->c[j] = residue(product, ring.mod);
        xx->c[j] = residue(square, ring.mod);
    }
    if (doubt & DOUBTFUL)
        report(1, "the rounding error is too large to trust the answer");
}

/* ---- The count modulo any number, with no division. ---- */

static inline int64_t times_s(const Poly *a, int j)
{
    return at(a, j - 1) + 4 * at(a, j) + at(a, j + 1);
}

static void set_constant(Poly *a, int32_t value, int period)
{
    a->period = period;
    a->degree = 0;
    a->c[0] = value;
}

/* W(s), for s = 4 + z + 1/z. Let x be U[k] and y be U[k - 1]. As x x - s x y + y y = 1,
 *     U[2k + 1] = s x x - 2 x y        U[2k] = 2 x x - s x y - 1
 * and with x and y exchanged, these give -U[2k - 1] and -U[2k]. */
static void find_w(Poly *w, uint64_t length, int period, Ring ring)
{
    static Poly below, xy, xx;
    Poly *const hi = w, *const lo = &below; /* U[k] and U[k - 1], k being the bits so far */
    set_constant(hi, 1, period);
    set_constant(lo, 0, period);
    const int bits = bit_length(length / 2);
    for (int bit = bits - 1; bit >= 0; bit--) {
        const bool is_set = length / 2 >> bit & 1;
        const int sign = is_set ? 1 : -1;
        Poly *const x = is_set ? hi : lo, *const y = is_set ? lo : hi;
        multiply(&xy, &xx, x, y, ring);
        x->degree = y->degree = xx.degree + (xx.degree < period / 2);
        for (int j = 0; j <= x->degree; j++) {
            x->c[j] = residue(sign * (times_s(&xx, j) - 2 * at(&xy, j)), ring.mod);
            y->c[j] = residue(sign * (2 * at(&xx, j) - times_s(&xy, j) - (j == 0)), ring.mod);
        }
        if (bit % 16 == 0)
            show_progress(bits - bit, bits + 1);
    }
    if (length % 2 == 0)
        for (int j = 0; j <= w->degree; j++)
            w->c[j] = residue((int64_t)hi->c[j] - lo->c[j], ring.mod);
}

/* out(z^g) = a(z) where z^order = 1, for an order that divides a's period and a g prime to it. */
static void substitute(Poly *out, const Poly *a, int64_t g, int order, Modulus mod)
{
    out->period = order;
    out->degree = order / 2;
    for (int j = 0; j <= out->degree; j++) {
        int64_t sum = 0;
        for (int i = (int)(j * g % order); i < a->period; i += order)
            sum += at(a, i);
        out->c[j] = residue(sum, mod);
    }
}

/* Multiplies a by its conjugates under g, g^2 ... g^(count - 1). While a holds the first n of
 * them, power is g^n. Each bit of count doubles n, and then may add one. */
static void multiply_conjugates(Poly *a, int64_t g, int count, Ring ring)
{
    static Poly first, moved, unused;
    const int period = a->period;
    substitute(&first, a, 1, period, ring.mod);
    int64_t power = g;
    for (int bit = bit_length((uint64_t)count) - 2; bit >= 0; bit--) {
        substitute(&moved, a, power, period, ring.mod);
        multiply(a, &unused, a, &moved, ring);
        power = power * power % period;
        if (count >> bit & 1) {
            substitute(&moved, a, g, period, ring.mod);
            multiply(a, &unused, &first, &moved, ring);
            power = power * g % period;
        }
    }
}

/* What a is at every root whose order is its period, if that is the same at all: the sum of
 * Moebius' mu(e) a[step / e], over the e made of the primes of `rest`, which start from p. */
static int64_t common_value(const Poly *a, int step, int rest, int p)
{
    if (rest == 1)
        return at(a, step);
    while (rest % p != 0)
        p++;
    while (rest % p == 0)
        rest /= p;
    return common_value(a, step, rest, p) - common_value(a, step / p, rest, p);
}

/* The product of a over the roots whose order is its period, one of each z and 1/z. The exponents
 * taken so far form a group, listed in members, which grows by one generator g at a time. */
static int32_t norm_of(Poly *a, Ring ring)
{
    static int32_t members[MAX_WIDTH / 2];
    static bool taken[MAX_WIDTH + 1];
    const int period = a->period;
    memset(taken, 0, (size_t)period);
    taken[1] = taken[period - 1] = true;
    members[0] = 1;
    int size = 1;
    for (int64_t g = 2; 2 * g < period; g++) {
        if (taken[g] || !coprime(period, (int)g))
            continue;
        int count = 1;
        for (int64_t power = g; !taken[power]; power = power * g % period)
            count++;
        multiply_conjugates(a, g, count, ring);
        for (int i = size; i < size * count; i++) {
            members[i] = (int32_t)(members[i - size] * g % period);
            taken[members[i]] = taken[period - members[i]] = true;
        }
        size *= count;
    }
    return residue(common_value(a, period, period, 2), ring.mod);
}

/* The roots are taken by their order, which divides N + 1. Orders 1 and 2 are on the real axis. */
static int64_t tilings_modulo(int width, uint64_t length, int64_t modulus)
{
    static Poly w, reduced;
    const Ring ring = ring_modulo(modulus);
    find_w(&w, length, width + 1, ring);
    int64_t count = 1;
    for (int order = 3; order <= width + 1; order++)
        if ((width + 1) % order == 0) {
            substitute(&reduced, &w, 1, order, ring.mod);
            count = residue(count * norm_of(&reduced, ring), ring.mod);
        }
    show_progress(1, 1);
    return (count + modulus) % modulus;
}

/* ---- The exact count, from its residues modulo primes between 2^30 and 2^31. ---- */

/* Miller-Rabin. With these four witnesses it agrees with a sieve on all of that range. */
static bool is_prime(int64_t number)
{
    static const int witnesses[] = {2, 3, 5, 7};
    if (!coprime((int)number, 3 * 5 * 7 * 11 * 13))
        return false;
    const Modulus mod = modulus_of(number);
    for (int i = 0; i < 4; i++) {
        /* Modulo a prime, Fermat gives 1, and each square root of 1 is 1 or -1. */
        int64_t exponent = number - 1;
        int64_t power = raised(witnesses[i], exponent, mod);
        if (power != 1)
            return false;
        while (power == 1 && exponent % 2 == 0) {
            exponent /= 2;
            power = raised(witnesses[i], exponent, mod);
        }
        if (power != 1 && power != -1)
            return false;
    }
    return true;
}

/* The first prime among number - stride, number - 2 stride ... */
static int64_t prime_below(int64_t number, int stride)
{
    do
        number -= stride;
    while (!is_prime(number));
    return number;
}

/* A z with z^order = 1 and no smaller such power. */
static int64_t root_of_unity(int order, Modulus prime)
{
    for (int64_t start = 2;; start++) {
        const int64_t z = raised(start, (prime.value - 1) / order, prime);
        int part = 1;
        while (part < order && (order % part != 0 || raised(z, part, prime) != 1))
            part++;
        if (part == order)
            return z;
    }
}

/* Modulo a prime that is 1 modulo N + 1 the roots are numbers, so the doubling needs no
 * polynomials: U[2k + 1] = x (s x - 2 y) and U[2k] = (x + y) (x - y). The next step squares away a
 * wrong sign, so only the last step's is put right. */
static int64_t tilings_by_roots(int width, uint64_t length, Modulus prime)
{
    int32_t s[MAX_EXACT_WIDTH / 2], lo[MAX_EXACT_WIDTH / 2], hi[MAX_EXACT_WIDTH / 2];
    const int roots = width / 2;
    const int64_t z = root_of_unity(width + 1, prime), inverse = raised(z, width, prime);
    int64_t up = 1, down = 1;
    for (int j = 0; j < roots; j++) {
        up = residue(up * z, prime);
        down = residue(down * inverse, prime);
        s[j] = residue(4 + up + down, prime);
        lo[j] = 0;
        hi[j] = 1;
    }
    for (int bit = bit_length(length / 2) - 1; bit >= 0; bit--) {
        const bool is_set = length / 2 >> bit & 1;
        int32_t *const xs = is_set ? hi : lo, *const ys = is_set ? lo : hi;
        for (int j = 0; j < roots; j++) { /* innermost, so that the steps overlap */
            const int64_t x = xs[j], y = ys[j];
            xs[j] = residue(x * residue(s[j] * x - 2 * y, prime), prime);
            ys[j] = residue((x + y) * (x - y), prime);
        }
    }
    const bool is_negated = length / 2 % 2 == 0 && roots % 2 == 1;
    int64_t count = is_negated ? -1 : 1;
    for (int j = 0; j < roots; j++) {
        const int64_t w = length % 2 ? hi[j] : (int64_t)hi[j] - lo[j];
        count = residue(count * w, prime);
    }
    return count;
}

/* A long number is decimal limbs, the lowest first, then zeros. LIMB is above 2^29.8. */
enum { LIMB = 1000000000, CHUNK = 256, MAX_LIMBS = MAX_EXACT_CELLS / 59 + 2 * CHUNK };

/* powers[i] is LIMB^i modulo the prime. Four products fit in 64 bits, and the loop vectorises. */
static int64_t long_residue(const uint32_t *limbs, int size, const uint32_t *powers, Modulus prime)
{
    int64_t rest = 0;
    for (int chunk = size / CHUNK; chunk >= 0; chunk--) {
        const uint32_t *const a = limbs + chunk * CHUNK;
        uint64_t low = 0, high = 0;
        for (int i = 0; i < CHUNK / 4; i++) {
            const int j = i + CHUNK / 4, k = j + CHUNK / 4, l = k + CHUNK / 4;
            const uint64_t sum = (uint64_t)a[i] * powers[i] + (uint64_t)a[j] * powers[j] +
                                 (uint64_t)a[k] * powers[k] + (uint64_t)a[l] * powers[l];
            low += sum & UINT32_MAX;
            high += sum >> 32;
        }
        const int64_t upper = residue(residue((int64_t)high, prime) * (INT64_C(1) << 32), prime);
        rest = residue(rest * powers[CHUNK] + upper + (int64_t)low, prime);
    }
    return rest;
}

/* The Chinese remainder theorem, a prime at a time. count is the least number with the residues
 * so far, and all is the product of their primes, which has `size` limbs. */
typedef struct {
    int size;
    uint32_t count[MAX_LIMBS], all[MAX_LIMBS];
} Remainders;

/* Adding a multiple of `all` keeps the earlier residues. This is the one that gives the new one. */
static uint64_t multiple_needed(const Remainders *known, int64_t wanted, Modulus prime)
{
    uint32_t powers[CHUNK + 1] = {1, LIMB};
    for (int i = 2; i <= CHUNK; i++)
        powers[i] = (uint32_t)((int64_t)powers[i / 2] * powers[i - i / 2] % prime.value);
    const int64_t missing = wanted - long_residue(known->count, known->size, powers, prime);
    const int64_t all = long_residue(known->all, known->size, powers, prime);
    const int64_t multiple = residue(missing * raised(all, prime.value - 2, prime), prime);
    return (uint64_t)((multiple + prime.value) % prime.value);
}

/* count += multiple * all, and all *= prime, in one pass. The sums stay below 2^62. */
static void add_residue(Remainders *known, int64_t wanted, Modulus prime)
{
    const uint64_t multiple = multiple_needed(known, wanted, prime);
    const int old_size = known->size;
    uint64_t count_carry = 0, all_carry = 0;
    int i = 0;
    for (; i < old_size || all_carry > 0; i++) {
        const uint64_t count_sum = count_carry + known->count[i] + known->all[i] * multiple;
        const uint64_t all_sum = all_carry + known->all[i] * (uint64_t)prime.value;
        known->count[i] = (uint32_t)(count_sum % LIMB);
        known->all[i] = (uint32_t)(all_sum % LIMB);
        count_carry = count_sum / LIMB;
        all_carry = all_sum / LIMB;
    }
    known->size = i;
}

static void print_long(const uint32_t *limbs, int size)
{
    while (limbs[size - 1] == 0)
        size--;
    printf("%" PRIu32, limbs[size - 1]);
    for (int i = size - 2; i >= 0; i--)
        printf("%09" PRIu32, limbs[i]);
    putchar('\n');
}

/* Kasteleyn's (N / 2) (M / 2) factors are positive and average at most 4, so by AM-GM the count
 * is at most 2^(2 (N / 2) (M / 2)). That takes under 16,667 primes, and for each N up to 1,000
 * more than 50,000 of those below 2^31 are 1 modulo 2 (N + 1). */
static void print_exact_tilings(int width, uint64_t length)
{
    const int bits = 2 * (width / 2) * (int)(length / 2);
    const int limbs = bits * 10 / 298 + 2;
    const int stride = 2 * (width + 1);
    Remainders known = {1, {0}, {1}};
    int64_t prime = INT32_MAX / stride * stride + 1;
    while (known.size < limbs) {
        prime = prime_below(prime, stride);
        const Modulus mod = modulus_of(prime);
        add_residue(&known, tilings_by_roots(width, length, mod), mod);
        show_progress(known.size < limbs ? known.size : limbs, limbs);
    }
    print_long(known.count, known.size);
}

/* The reader, defined last. Bad input ends the program with a message. */
static void start(int argc, char **argv, const char *name, const char *help);
static int32_t next_word(bool on_this_line);
static uint64_t read_number(const char *name, uint64_t min, uint64_t max, const char *if_too_large);
static void check_output(bool flush);
static void finish(void);

/* A side is at least 1, but 0 0 ends the input. */
static uint64_t read_side(const char *name)
{
    const int32_t first = next_word(false);
    const bool may_be_zero = first == '0' || first == '+';
    return read_number(name, may_be_zero ? 0 : 1, MAX_LENGTH, "");
}

/* The P that may end a query's line. */
static int64_t read_modulus(void)
{
    if (!next_word(true))
        return MODULUS;
    const char *const advice = MODULUS ? "" : "; leave P out for the exact count";
    const int64_t modulus = (int64_t)read_number("P", 2, INT32_MAX, advice);
    if (next_word(true))
        report(1, "the line goes on after P; a query is N M or N M P");
    return modulus;
}

/* Reads and answers a query whose N has been read. False for the closing 0 0. */
static bool answer_query(uint64_t n)
{
    if (!next_word(true))
        report(1, "the line ends before M; a query is N M or N M P");
    const uint64_t m = read_side("M");
    const uint64_t width = n < m ? n : m, length = n < m ? m : n;
    const char shorter = n <= m ? 'N' : 'M';
    if (length == 0)
        return false;
    if (width == 0)
        report(1, "%c must be 1..%" PRIu64 ", got 0", shorter, MAX_LENGTH);
    if (width > MAX_WIDTH)
        report(1, "%c must be 1..%d, got %" PRIu64 ", as it is the shorter side", shorter,
               MAX_WIDTH, width);
    const int64_t modulus = read_modulus();
    if (modulus == 0 && (length > MAX_EXACT_CELLS || width * length > MAX_EXACT_CELLS))
        report(1, "an exact count needs N * M <= %d; add a number P to count modulo it",
               MAX_EXACT_CELLS);

    if (n % 2 && m % 2)
        puts("0");
    else if (modulus == 0)
        print_exact_tilings((int)width, length);
    else
        printf("%" PRId64 "\n", tilings_modulo((int)width, length, modulus));
    check_output(false);
    return true;
}

static void answer_counted_queries(uint64_t count)
{
    bool more = true;
    for (uint64_t done = 0; more && done < count; done++) {
        if (!next_word(false))
            report(1,
                   "the input ends before N; %" PRIu64 " stood alone on the first line, so it was "
                   "taken as the count of queries",
                   count);
        more = answer_query(read_side("N"));
    }
}

int main(int argc, char **argv)
{
    start(
        argc, argv, "domino_huge",
        "Counts the domino tilings of an N x M board: one query a line, until the end or 0 0.\n"
        "  N M    exactly, for N * M up to 1000000 (or modulo -DMODULUS)\n"
        "  N M P  modulo any P, 2..2147483647; the shorter side up to 100000, the longer to 10^18\n"
        "A first line that holds a single number is the count of queries.");
    const uint64_t first = read_side("N");
    if (next_word(true)) {
        bool more = answer_query(first);
        while (more && next_word(false))
            more = answer_query(read_side("N"));
    } else {
        answer_counted_queries(first);
    }
    finish();
    return 0;
}

/* ---- Reader: checked whole numbers from text, however it was saved. ---- */

static const char *program;
static int (*read_byte)(void) = getchar;
static int32_t utf16;         /* the two bytes of a UTF-16 byte-order mark, once one is met */
static int32_t current = ' '; /* the next character to look at, or EOF */
static uint64_t line = 1;     /* where it stands */

static void check_output(bool flush)
{
    if ((flush && fflush(stdout) != 0) || ferror(stdout)) {
        fprintf(stderr, "%s: cannot write the output\n", program);
        exit(1);
    }
}

/* Prints the answers so far, then a message. Any status but 0 ends the program. */
static void report(int status, const char *format, ...)
{
    check_output(true);
    va_list values;
    va_start(values, format);
    fprintf(stderr, "%s: line %" PRIu64 ": ", program, line);
    vfprintf(stderr, format, values);
    fputc('\n', stderr);
    va_end(values);
    if (status != 0)
        exit(status);
}

/* The characters beyond ASCII that a paste or an editor leaves in a file. Each is its bytes,
 * taken as one number: first as in UTF-16, then as in UTF-8. */
enum {
    NO_BREAK_SPACE = 0xA0,
    ZERO_WIDTH_SPACE = 0x200B,
    WIDE_SPACE = 0x3000,
    BYTE_ORDER_MARK = 0xFEFF,
    LITTLE_ENDIAN_MARK = 0xFFFE,
    UTF8_NO_BREAK_SPACE = 0xC2A0,
    UTF8_ZERO_WIDTH_SPACE = 0xE2808B,
    UTF8_WIDE_SPACE = 0xE38080,
    UTF8_BYTE_ORDER_MARK = 0xEFBBBF,
    UTF8_FIRST_OF_THREE = 0xE0, /* a character of three bytes starts with this one, or higher */
    CTRL_Z = 0x1A
};

/* How many more bytes make up the character that starts with this one. */
static int bytes_after(int32_t first)
{
    if (first == EOF)
        return 0;
    if (utf16 || first == UTF8_NO_BREAK_SPACE >> 8 || first >= BYTE_ORDER_MARK >> 8)
        return 1;
    return first >= UTF8_FIRST_OF_THREE ? 2 : 0;
}

static inline int32_t read_character(void)
{
    int32_t c = read_byte();
    for (int more = bytes_after(c); more > 0; more--)
        c = c << 8 | (read_byte() & 0xFF);
    if (!utf16 && (c == BYTE_ORDER_MARK || c == LITTLE_ENDIAN_MARK))
        utf16 = c;
    if (utf16 == LITTLE_ENDIAN_MARK && c != EOF)
        c = (c & 0xFF) << 8 | c >> 8;
    return c;
}

static bool is_invisible(int32_t c)
{
    return c == BYTE_ORDER_MARK || c == UTF8_BYTE_ORDER_MARK || c == ZERO_WIDTH_SPACE ||
           c == UTF8_ZERO_WIDTH_SPACE;
}

/* The ASCII that a character is read as. An odd one becomes ?, which is safe in a message. */
static int32_t as_ascii(int32_t c)
{
    if ((c >= ' ' && c <= '~') || (c >= '\t' && c <= '\r') || c == EOF)
        return c;
    if (c == CTRL_Z || c == NO_BREAK_SPACE || c == WIDE_SPACE)
        return ' ';
    if (!utf16 && (c == UTF8_NO_BREAK_SPACE || c == UTF8_WIDE_SPACE))
        return ' ';
    return '?';
}

/* A line ends in LF, CRLF or a lone CR. */
static inline bool ends_line(int32_t c, int32_t next)
{
    return c == '\n' || (c == '\r' && next != '\n');
}

/* Moves on by one visible character. */
static void step(void)
{
    int32_t next;
    do
        next = read_character();
    while (next > '~' && is_invisible(next));
    if (ends_line(current, next))
        line++;
    if (next == EOF && ferror(stdin))
        report(1, "cannot read the input");
    current = as_ascii(next);
}

/* Skips blanks. Gives the first character of the next word, or 0 if there is none. */
static int32_t next_word(bool on_this_line)
{
    while (current != EOF && current <= ' ' &&
           !(on_this_line && (current == '\n' || current == '\r')))
        step();
    return current > ' ' ? current : 0;
}

static uint64_t read_number(const char *name, uint64_t min, uint64_t max, const char *if_too_large)
{
    const int32_t first = next_word(false);
    if (!first)
        report(1, "the input ends before %s", name);
    char word[33] = ""; /* with at most 8 leading zeros, a full word is too large */
    const size_t sign = first == '+';
    for (size_t length = 0; current > ' ' && length < sizeof word - 1; step()) {
        const bool is_spare_zero =
            length == sign + 8 && current == '0' && memcmp(word + sign, "00000000", 8) == 0;
        if (!is_spare_zero)
            word[length++] = (char)current;
    }
    char *rest;
    const uint64_t value = strtoull(word, &rest, 10);
    const char *const cut = current > ' ' ? "..." : "";
    if (*rest != '\0')
        report(1, "%s must be a whole number, got %s%s", name, word, cut);
    if (first == '-' || value < min || value > max)
        report(1, "%s must be %" PRIu64 "..%" PRIu64 ", got %s%s%s", name, min, max, word, cut,
               first != '-' && value > max ? if_too_large : "");
    return value;
}

static void start(int argc, char **argv, const char *name, const char *help)
{
    program = name;
    if (argc > 1) {
        const bool asked = strcmp(argv[1], "-h") == 0 || strcmp(argv[1], "--help") == 0;
        fprintf(asked ? stdout : stderr, "usage: %s < input\n%s\nCtrl-D ends typed input.\n", name,
                help);
        check_output(true);
        exit(asked ? 0 : 2);
    }
}

/* Extra data is only a warning, since a judge takes a nonzero status for a crash. */
static void finish(void)
{
    check_output(true);
    if (next_word(false))
        report(0, "warning: ignoring data after the last case");
}

/* ---- End of the reader. ---- */
