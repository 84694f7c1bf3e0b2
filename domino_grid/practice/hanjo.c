/* AtCoder ABC204 F: the tilings of H x W by dominoes and single cells, modulo 998244353.
 * A column's profile is the set of its cells that dominoes from the column before have covered.
 * The step from one profile to the next is the same matrix at every column, so W steps are its
 * W-th power, found by squaring. O(8^H log W). */
#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_HEIGHT = 6, MAX_PROFILES = 1 << MAX_HEIGHT, MOD = 998244353 };
static const int64_t max_width = 1000000000000;

/* ways[from][to] counts the ways to fill some columns, from one profile to another. Entries are
 * below MOD < 2^30, so a product of two, plus a third, fits in 64 bits. */
typedef struct {
    int64_t ways[MAX_PROFILES][MAX_PROFILES];
} Matrix;

/* The ways to fill these cells of one column with single cells and standing dominoes. */
static int64_t fillings(int cells)
{
    if (cells == 0)
        return 1;
    int64_t ways = fillings(cells >> 1); /* the top cell is not ours, or it is a single */
    if ((cells & 3) == 3)
        ways += fillings(cells >> 2);
    return ways;
}

/* A lying domino starts in each row of the next profile, so those rows have to be free. */
static Matrix one_column(int profiles)
{
    const int all_rows = profiles - 1;
    Matrix step = {{{0}}};
    for (int from = 0; from < profiles; from++)
        for (int to = 0; to < profiles; to++)
            if ((from & to) == 0)
                step.ways[from][to] = fillings(all_rows & ~(from | to));
    return step;
}

/* The columns of a and then those of b, over every profile where they meet. */
static Matrix multiply(const Matrix *a, const Matrix *b, int profiles)
{
    Matrix product = {{{0}}};
    for (int from = 0; from < profiles; from++)
        for (int via = 0; via < profiles; via++)
            for (int to = 0; to < profiles; to++) {
                const int64_t ways = a->ways[from][via] * b->ways[via][to];
                product.ways[from][to] = (product.ways[from][to] + ways) % MOD;
            }
    return product;
}

/* Nothing sticks into the first column, or out of the last: both profiles are 0. */
static int64_t count_tilings(int height, int64_t width)
{
    const int profiles = 1 << height;
    Matrix power = one_column(profiles); /* 1 column, then 2, 4, 8, ... */
    Matrix board = {{{1}}};              /* no column yet: one way from profile 0 to 0 */
    for (; width > 0; width /= 2) {
        if (width % 2 == 1)
            board = multiply(&board, &power, profiles);
        power = multiply(&power, &power, profiles);
    }
    return board.ways[0][0];
}

static int64_t read_number(const char *name, int64_t max)
{
    int64_t value;
    unsigned char after = ' ';
    const int scanned = scanf("%18" SCNd64 "%c", &value, &after);
    if (scanned < 1 || !isspace(after) || value < 1 || value > max) {
        fprintf(stderr, "%s must be a whole number 1..%" PRId64 "\n", name, max);
        exit(1);
    }
    return value;
}

int main(void)
{
    const int height = (int)read_number("H", MAX_HEIGHT);
    const int64_t width = read_number("W", max_width);
    printf("%" PRId64 "\n", count_tilings(height, width));
    return 0;
}
