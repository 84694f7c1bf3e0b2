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

/* ---- Residues, kept within 0.52 mod of zero. ---- */

static int64_t mod, base; /* base is the whole number nearest to the square root of mod */
static double per_mod;

/* Within 0.52 of x, for |x| below the bias. The cast rounds down, whatever the compiler's flags. */
#define BIAS (INT64_C(1) << 47)
static inline int64_t nearest(double x)
{
    return (int64_t)(x + (BIAS + 0.5)) - BIAS;
}

static inline int32_t residue(int64_t value)
{
    return (int32_t)(value - nearest((double)value * per_mod) * mod);
}

static int64_t raised(int64_t value, int64_t exponent)
{
    int64_t power = 1;
    for (; exponent > 0; exponent /= 2, value = residue(value * value))
        power = exponent % 2 ? residue(power * value) : power;
    return power;
}

/* ---- A Fourier transform: a polynomial's remainders by ever smaller factors of z^2h - i. ---- */

/* Two complex numbers, for the factors z^h - sqrt i and z^h + sqrt i. They fill a vector. */
typedef struct {
    double re[2], im[2];
} Pair;

/* Node t splits z^4q - w^4 into z^q - i^k w, the nodes 4t + 1 + k. This holds its w, w^2, w^3. */
enum { MAX_H = 1 << 16, NODES = MAX_H / 3 };
static Pair twiddles[NODES][3];

static inline Pair product_of(Pair a, Pair b)
{
    for (int l = 0; l < 2; l++) {
        const double re = a.re[l] * b.re[l] - a.im[l] * b.im[l];
        a.im[l] = a.re[l] * b.im[l] + a.im[l] * b.re[l];
        a.re[l] = re;
    }
    return a;
}

/* a + i^k b */
static inline Pair mix(Pair a, int k, Pair b)
{
    for (int l = 0; l < 2; l++) {
        a.re[l] += k == 0 ? b.re[l] : k == 1 ? -b.im[l] : k == 2 ? -b.re[l] : b.im[l];
        a.im[l] += k == 0 ? b.im[l] : k == 1 ? b.re[l] : k == 2 ? -b.im[l] : -b.re[l];
    }
    return a;
}

/* By Taylor's series, which spares the maths library: each angle is at most pi / 2. */
static void prepare_twiddles(int nodes)
{
    static double angle[NODES][2];
    static int ready;
    for (const Pair one = {{1, 1}, {0, 0}}; ready < nodes; ready++) {
        double *const a = angle[ready];
        for (int l = 0; l < 2; l++) /* in quarter turns */
            a[l] = (ready ? angle[(ready - 1) / 4][l] + (ready - 1) % 4 : 0.5 + 2 * l) / 4;
        Pair w = one;
        for (int n = 22; n > 0; n--) {
            const double scale = 1.5707963267948966 / n;
            const Pair factor = {{a[0] * scale, a[1] * scale}, {0, 0}};
            w = mix(one, 1, product_of(w, factor));
        }
        twiddles[ready][0] = w;
        twiddles[ready][1] = product_of(w, w);
        twiddles[ready][2] = product_of(w, twiddles[ready][1]);
    }
}

/* From h coefficients to h values. Run back, it takes conjugate values to h times the conjugate
 * coefficients. If h is not a power of 4, the nodes of the last level split in two. */
static inline void fourier(Pair *a, int h, bool back)
{
    for (int levels = bit_length((uint64_t)h) / 2, i = 0; i < levels; i++) {
        const int nodes = 1 << 2 * (back ? levels - 1 - i : i), q = h / nodes / 4;
        prepare_twiddles(nodes / 3 + nodes);
        Pair *p = a, (*w)[3] = twiddles + nodes / 3;
        for (; q == 0 && p < a + h; p += 2, w++) {
            const Pair x = p[0], y = back ? p[1] : product_of(p[1], w[0][1]);
            p[1] = back ? product_of(mix(x, 2, y), w[0][1]) : mix(x, 2, y);
            p[0] = mix(x, 0, y);
        }
        for (; p < a + h; p += 3 * q, w++)
            for (const Pair *const end = p + q; p < end; p++) {
                const Pair x = back ? p[q] : product_of(p[q], w[0][0]);
                const Pair y = back ? p[2 * q] : product_of(p[2 * q], w[0][1]);
                const Pair z = back ? p[3 * q] : product_of(p[3 * q], w[0][2]);
                const Pair s = mix(*p, 0, y), d = mix(*p, 2, y), t = mix(x, 0, z), e = mix(x, 2, z);
                p[0] = mix(s, 0, t);
                p[q] = back ? product_of(mix(d, 1, e), w[0][0]) : mix(d, 1, e);
                p[2 * q] = back ? product_of(mix(s, 2, t), w[0][1]) : mix(s, 2, t);
                p[3 * q] = back ? product_of(mix(d, 3, e), w[0][2]) : mix(d, 3, e);
            }
    }
}

/* ---- Symmetric polynomials in z, where z^period = 1. ---- */

/* c[j] goes with z^j and with z^-j, for j up to a degree of at most period / 2. */
typedef struct {
    int degree;
    int32_t c[MAX_WIDTH / 2 + 1];
} Poly;

static int period;

/* The coefficient of z^j, for |j| <= period. */
static inline int64_t at(const Poly *a, int j)
{
    j = 2 * abs(j) > period ? period - abs(j) : abs(j);
    return j <= a->degree ? a->c[j] : 0;
}

/* Modulo the two factors, z^-j is z^(h - j) times this: 1 over plus or minus sqrt i. */
#define SQRT_HALF 0.70710678118654752
static const Pair wrap = {{SQRT_HALF, -SQRT_HALF}, {-SQRT_HALF, SQRT_HALF}},
                  zero = {{0, 0}, {0, 0}};

/* Each coefficient is two digits, low + high * base. A symmetric polynomial is real on the unit
 * circle, so low + i high transforms into the low digits' values plus i times the high ones'. */
static void evaluate(Pair *values, const Poly *a, int h)
{
    memset(values, 0, (size_t)h * sizeof *values);
    const double per_base = 1 / (double)base;
    for (int j = 0; j <= a->degree; j++) {
        const int64_t digit = nearest(a->c[j] * per_base);
        const double share = 2 * j == period ? 0.5 : 1; /* there z^j is z^-j */
        const double low = share * (double)(a->c[j] - digit * base), high = share * (double)digit;
        const Pair digits = {{low, low}, {high, high}};
        values[j] = mix(values[j], 0, digits);
        values[h - j] = mix(values[h - j], 0, product_of(digits, wrap)); /* values[h] is spare */
    }
    fourier(values, h, false);
}

/* The way back, for two symmetric polynomials of degree below 2h, as the real and imaginary parts.
 * Places j and h - j hold their coefficients of z^j and z^(2h - j); sums gets 4h times each. */
static void interpolate(double (*sums)[2], Pair *a, int h)
{
    fourier(a, h, true);
    a[h] = mix(zero, 1, product_of(a[0], wrap));
    for (int j = 0; j <= h; j++) {
        const Pair far = product_of(a[h - j], wrap), low = mix(a[j], 0, far),
                   high = mix(a[j], 2, far);
        sums[2 * h - j][0] = high.im[0] + high.im[1];
        sums[2 * h - j][1] = -high.re[0] - high.re[1];
        sums[j][0] = low.re[0] + low.re[1];
        sums[j][1] = low.im[0] + low.im[1];
    }
}

/* A sum of digit products, given in quarters. It is a whole number, and the errors seen stay below
 * 0.07; one of a quarter or more sets bit 1 of *doubt. */
static inline int64_t whole(double quarters, int64_t *doubt)
{
    const int64_t biased = (int64_t)(quarters + (4 * BIAS + 1));
    *doubt |= biased;
    return (biased >> 2) - BIAS;
}

/* xy = x y and xx = x x, for x and y of one degree, by two transforms and three back. A digit is
 * below 0.53 base, so a sum of 10^5 products, or twice as many, is below 2^47 and the rest fits. */
static void multiply(Poly *xy, Poly *xx, const Poly *x, const Poly *y)
{
    static Pair parts[3][MAX_H + 1];
    const int top = 2 * x->degree, h = 1 << bit_length((uint64_t)x->degree);
    evaluate(parts[0], x, h);
    evaluate(parts[1], y, h);
    for (int j = 0; j < h; j++) {
        const Pair a = parts[0][j], b = parts[1][j];
        for (int l = 0; l < 2; l++) { /* x y in the real parts, x x in the imaginary ones */
            parts[0][j].re[l] = a.re[l] * b.re[l];
            parts[0][j].im[l] = a.re[l] * a.re[l];
            parts[1][j].re[l] = a.re[l] * b.im[l] + a.im[l] * b.re[l];
            parts[1][j].im[l] = a.re[l] * a.im[l] * 2;
            parts[2][j].re[l] = a.im[l] * b.im[l];
            parts[2][j].im[l] = a.im[l] * a.im[l];
        }
    }
    static double sums[3][2 * MAX_H + 1][2];
    for (int k = 0; k < 3; k++) {
        interpolate(sums[k], parts[k], h);
        for (int j = top; 2 * j >= period; j--) /* z^-j is z^(period - j) */
            for (int l = 0; l < 2; l++)
                sums[k][period - j][l] += sums[k][j][l] * (j == period ? 2 : 1);
    }
    const int64_t weight[3] = {1, base, base * base - mod};
    const double scale = 1.0 / h;
    int64_t doubt = 0;
    xy->degree = xx->degree = top < period / 2 ? top : period / 2;
    for (int j = 0; j <= xy->degree; j++) {
        int64_t product = 0, square = 0;
        for (int k = 0; k < 3; k++) {
            product += weight[k] * whole(sums[k][j][0] * scale, &doubt);
            square += weight[k] * whole(sums[k][j][1] * scale, &doubt);
        }
        xy->c[j] = residue(product);
        xx->c[j] = residue(square);
    }
    if (doubt & 2)
        report(1, "the rounding error is too large to trust the answer");
}

/* ---- The count modulo any number, with no division. ---- */

static Poly product, square; /* scratch */

static inline int64_t times_s(const Poly *a, int j)
{
    return at(a, j - 1) + 4 * at(a, j) + at(a, j + 1);
}

/* W(s), for s = 4 + z + 1/z. Let x be U[k] and y be U[k - 1]. As x x - s x y + y y = 1,
 *     U[2k + 1] = s x x - 2 x y        U[2k] = 2 x x - s x y - 1
 * and with x and y exchanged, these give -U[2k - 1] and -U[2k]. */
static const Poly *w_of_s(uint64_t length)
{
    static Poly lo, hi;
    lo.degree = hi.degree = lo.c[0] = 0;
    hi.c[0] = 1;
    for (int bits = bit_length(length / 2), bit = bits - 1; bit >= 0; bit--) {
        const int sign = length / 2 >> bit & 1 ? 1 : -1;
        Poly *const x = sign > 0 ? &hi : &lo, *const y = sign > 0 ? &lo : &hi;
        multiply(&product, &square, x, y);
        lo.degree = hi.degree = square.degree + (square.degree < period / 2);
        for (int j = 0; j <= hi.degree; j++) {
            x->c[j] = residue(sign * (times_s(&square, j) - 2 * at(&product, j)));
            y->c[j] = residue(sign * (2 * at(&square, j) - times_s(&product, j) - (j == 0)));
        }
        if (bit % 16 == 0)
            show_progress(bits - bit, bits + 1);
    }
    for (int j = 0; j <= hi.degree && length % 2 == 0; j++)
        hi.c[j] = residue((int64_t)hi.c[j] - lo.c[j]);
    return &hi;
}

/* out(z^g) = a(z) where z^order = 1, for a divisor of the period and a g prime to it. */
static void substitute(Poly *out, const Poly *a, int64_t g, int order)
{
    out->degree = order / 2;
    for (int j = 0; j <= out->degree; j++) {
        int64_t sum = 0;
        for (int i = (int)(j * g % order); i < period; i += order)
            sum += at(a, i);
        out->c[j] = residue(sum);
    }
}

/* Multiplies a by its conjugates under g, g^2 ... g^(count - 1), doubling how many it holds. */
static void multiply_conjugates(Poly *a, int64_t g, int count)
{
    static Poly first, moved;
    substitute(&first, a, 1, period);
    for (int64_t power = g, bit = bit_length((uint64_t)count) - 2; bit >= 0; bit--) {
        substitute(&moved, a, power, period);
        multiply(a, &square, a, &moved);
        power = power * power % period;
        if (count >> bit & 1) {
            substitute(&moved, a, g, period);
            multiply(a, &square, &first, &moved);
            power = power * g % period;
        }
    }
}

/* What a is at every root of order `period`, if that is the same at all: the sum of Moebius'
 * mu(e) a[step / e], over the e made of primes from p on. */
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

static bool coprime(int a, int b)
{
    return b == 0 ? a == 1 : coprime(b, a % b);
}

/* The product of a over the roots of order `period`, one of each z and 1/z. The exponents taken
 * so far form a group, listed in members, which grows by one generator g at a time. */
static int32_t norm_of(Poly *a)
{
    static int32_t members[MAX_WIDTH / 2] = {1};
    static bool taken[MAX_WIDTH + 1];
    memset(taken, 0, (size_t)period);
    taken[1] = taken[period - 1] = true;
    for (int64_t size = 1, g = 2; 2 * g < period; g++) {
        if (taken[g] || !coprime(period, (int)g))
            continue;
        int count = 1;
        for (int64_t power = g; !taken[power]; power = power * g % period)
            count++;
        multiply_conjugates(a, g, count);
        for (int64_t i = size; i < size * count; i++) {
            members[i] = (int32_t)(members[i - size] * g % period);
            taken[members[i]] = taken[period - members[i]] = true;
        }
        size *= count;
    }
    return residue(common_value(a, period, period, 2));
}

static int64_t tilings_modulo(int width, uint64_t length)
{
    per_mod = 1 / (double)mod;
    for (base = 1 << 16; base * (base - 1) >= mod;) /* Newton's method, from above */
        base -= (base * (base - 1) - mod) / (2 * base) + 1;
    period = width + 1;
    const Poly *const w = w_of_s(length);
    int64_t count = 1;
    for (int order = 3; order <= width + 1; order++)
        if ((width + 1) % order == 0) {
            substitute(&product, w, 1, order);
            period = order;
            count = residue(count * norm_of(&product));
            period = width + 1;
        }
    show_progress(1, 1);
    return (count + mod) % mod;
}

/* ---- The exact count, from its residues modulo primes between 2^30 and 2^31. ---- */

/* Miller-Rabin. With the bases 2, 3, 5 and 7 it agrees with a sieve on all of these. */
static bool mod_is_prime(void)
{
    for (int64_t witness = 2; witness <= 7; witness += 1 + witness % 2) {
        /* Modulo a prime, Fermat gives 1, and each square root of 1 is 1 or -1. */
        int64_t exponent = mod - 1, power = raised(witness, exponent);
        while (power == 1 && exponent % 2 == 0)
            power = raised(witness, exponent /= 2);
        if (power != 1 && (power != -1 || exponent == mod - 1))
            return false;
    }
    return true;
}

/* A z with z^order = 1 and no smaller such power. */
static int64_t root_of_unity(int order)
{
    for (int64_t start = 2;; start++) {
        const int64_t z = raised(start, (mod - 1) / order);
        int part = 1;
        while (part < order && (order % part != 0 || raised(z, part) != 1))
            part++;
        if (part == order)
            return z;
    }
}

/* Modulo a prime that is 1 modulo N + 1 the roots are numbers, so the doubling needs no
 * polynomials: U[2k + 1] = x (s x - 2 y) and U[2k] = (x + y) (x - y). The next step squares away a
 * wrong sign, so only the last step's is put right. */
static int64_t tilings_by_roots(int width, uint64_t length)
{
    int32_t s[MAX_EXACT_WIDTH / 2], lo[MAX_EXACT_WIDTH / 2], hi[MAX_EXACT_WIDTH / 2];
    const int64_t z = root_of_unity(width + 1), inverse = raised(z, width);
    for (int64_t j = 0, up = z, down = inverse; j < width / 2; lo[j] = 0, hi[j++] = 1) {
        s[j] = residue(4 + up + down);
        up = residue(up * z), down = residue(down * inverse);
    }
    for (int bit = bit_length(length / 2) - 1; bit >= 0; bit--) {
        int32_t *const xs = length / 2 >> bit & 1 ? hi : lo, *const ys = xs == hi ? lo : hi;
        for (int j = 0; j < width / 2; j++) { /* innermost, so that the steps overlap */
            const int64_t x = xs[j], y = ys[j];
            xs[j] = residue(x * residue(s[j] * x - 2 * y));
            ys[j] = residue((x + y) * (x - y));
        }
    }
    int64_t count = length / 2 % 2 == 0 && width / 2 % 2 ? -1 : 1;
    for (int j = 0; j < width / 2; j++)
        count = residue(count * ((int64_t)hi[j] - (length % 2 ? 0 : lo[j])));
    return count;
}

/* A long number is decimal limbs, the lowest first, then zeros. LIMB is above 2^29.8. */
enum { LIMB = 1000000000, CHUNK = 256, MAX_LIMBS = MAX_EXACT_CELLS / 59 + 2 * CHUNK };

/* powers[i] is LIMB^i modulo the prime. Four products fit in 64 bits, and the loop vectorises. */
static int64_t long_residue(const uint32_t *limbs, int size, const uint32_t *powers)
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
        rest = residue(rest * powers[CHUNK] +
                       residue(residue((int64_t)high) * INT64_C(0x100000000)) + (int64_t)low);
    }
    return rest;
}

/* Kasteleyn's (N / 2) (M / 2) factors are positive and average at most 4, so by AM-GM the count
 * is at most 2^(2 (N / 2) (M / 2)). That takes under 16,667 primes, and for each N up to 1,000
 * more than 50,000 of those below 2^31 are 1 modulo 2 (N + 1). By the Chinese remainder theorem,
 * count is the least number with the residues so far, and all is the product of their primes. */
static void print_exact_tilings(int width, uint64_t length)
{
    uint32_t count[MAX_LIMBS] = {0}, all[MAX_LIMBS] = {1}, powers[CHUNK + 1] = {1, LIMB};
    const int limbs = 2 * (width / 2) * (int)(length / 2) * 10 / 298 + 2, stride = 2 * (width + 1);
    int size = 1;
    for (mod = INT32_MAX / stride * stride + 1; size < limbs;
         show_progress(size < limbs ? size : limbs, limbs)) {
        do
            per_mod = 1 / (double)(mod -= stride);
        while (!coprime((int)mod, 3 * 5 * 7 * 11 * 13) || !mod_is_prime());
        for (int i = 2; i <= CHUNK; i++)
            powers[i] = (uint32_t)((int64_t)powers[i / 2] * powers[i - i / 2] % mod);
        const int64_t missing = tilings_by_roots(width, length) - long_residue(count, size, powers);
        const int64_t inverse = raised(long_residue(all, size, powers), mod - 2);
        const uint64_t times = (uint64_t)((residue(missing * inverse) + mod) % mod);
        uint64_t count_carry = 0, all_carry = 0; /* < 2^62 */
        int i = 0;
        for (; i < size || all_carry > 0; i++, count_carry /= LIMB, all_carry /= LIMB) {
            count[i] = (uint32_t)((count_carry += all[i] * times + count[i]) % LIMB);
            all[i] = (uint32_t)((all_carry += all[i] * (uint64_t)mod) % LIMB);
        }
        size = i;
    }
    while (count[size - 1] == 0)
        size--;
    for (int i = size - 1; i >= 0; i--)
        printf("%0*" PRIu32 "%s", i == size - 1 ? 1 : 9, count[i], i == 0 ? "\n" : "");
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
    return read_number(name, next_word(false) != '0' && next_word(false) != '+', MAX_LENGTH, "");
}

/* Answers the line that starts with n. False for the closing 0 0. */
static bool answer_query(uint64_t n)
{
    if (!next_word(true))
        report(1, "the line ends before M; a query is N M or N M P");
    const uint64_t m = read_side("M"), width = n < m ? n : m, length = n < m ? m : n;
    if (length == 0)
        return false;
    if (width == 0)
        report(1, "%c must be 1..%" PRIu64 ", got 0", n <= m ? 'N' : 'M', MAX_LENGTH);
    if (width > MAX_WIDTH)
        report(1, "%c must be 1..%d, got %" PRIu64 ", as it is the shorter side",
               n <= m ? 'N' : 'M', MAX_WIDTH, width);
    mod = next_word(true) ? (int64_t)read_number("P", 2, INT32_MAX,
                                                 MODULUS ? "" : "; leave P out for the exact count")
                          : MODULUS;
    if (next_word(true))
        report(1, "the line goes on after P; a query is N M or N M P");
    if (mod == 0 && (length > MAX_EXACT_CELLS || width * length > MAX_EXACT_CELLS))
        report(1, "an exact count needs N * M <= %d; add a number P to count modulo it",
               MAX_EXACT_CELLS);

    if (n % 2 && m % 2)
        puts("0");
    else if (mod == 0)
        print_exact_tilings((int)width, length);
    else
        printf("%" PRId64 "\n", tilings_modulo((int)width, length));
    check_output(false);
    return true;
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
    if (next_word(true))
        for (bool more = answer_query(first); more && next_word(false);)
            more = answer_query(read_side("N"));
    else
        for (uint64_t queries = first; queries > 0 && answer_query(read_side("N"));)
            queries--;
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

/* Moves on by a character. Bytes that may belong together are compared as one number: the mark
 * and U+200B are dropped; Ctrl-Z, U+00A0 and U+3000 are spaces; any other odd one becomes ?. */
static void step(void)
{
    int32_t c;
    do {
        c = read_byte();
        for (int more = utf16 || c == 0xC2 || c >= 0xFE ? 1 : 2 * (c >= 0xE0); more && c >= 0;
             more--)
            c = c << 8 | (read_byte() & 0xFF);
        utf16 = !utf16 && (c == 0xFEFF || c == 0xFFFE) ? c : utf16;
        c = utf16 == 0xFFFE && c >= 0 ? (c & 0xFF) << 8 | c >> 8 : c;
    } while (c == 0xFEFF || c == 0xEFBBBF || c == 0x200B || c == 0xE2808B);
    line += current == '\n' || (current == '\r' && c != '\n');
    if (c == EOF && ferror(stdin))
        report(1, "cannot read the input");
    if (c == 0x1A || c == 0xA0 || (c == 0xC2A0 && !utf16) || c == 0x3000 || c == 0xE38080)
        c = ' ';
    current = c == EOF || (c >= '\t' && c <= '\r') || (c >= ' ' && c <= '~') ? c : '?';
}

/* The first character of the next word, or 0 if there is none. */
static int32_t next_word(bool on_this_line)
{
    while (current != EOF && current <= ' ' &&
           !(on_this_line && (current == '\n' || current == '\r')))
        step();
    return current > ' ' ? current : 0;
}

static uint64_t read_number(const char *name, uint64_t min, uint64_t max, const char *if_too_large)
{
    if (!next_word(false))
        report(1, "the input ends before %s", name);
    char word[33] = "", *rest; /* with at most 8 leading zeros, a full word is too large */
    for (size_t length = 0; current > ' ' && length < sizeof word - 1; step())
        if (current != '0' || strcmp(word + (word[0] == '+'), "00000000") != 0)
            word[length++] = (char)current;
    const uint64_t value = strtoull(word, &rest, 10);
    const char *const cut = current > ' ' ? "..." : "";
    if (*rest != '\0')
        report(1, "%s must be a whole number, got %s%s", name, word, cut);
    if (word[0] == '-' || value < min || value > max)
        report(1, "%s must be %" PRIu64 "..%" PRIu64 ", got %s%s%s", name, min, max, word, cut,
               word[0] != '-' && value > max ? if_too_large : "");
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
