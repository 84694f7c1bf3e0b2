/* AtCoder ABC204 F: the tilings of H x W by dominoes and single cells, modulo 998244353.
 * A column's profile is the set of its cells that dominoes from the column before have covered.
 * The step from one profile to the next is the same transfer matrix at every column, so W steps are
 * its W-th power. Square it again and again, and take one vector across. O(8^H log W). */
#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_HEIGHT = 6, MAX_PROFILES = 1 << MAX_HEIGHT, MOD = 998244353 };
static const int64_t max_width = 1000000000000;

/* The ways to reach each profile. They are below MOD < 2^30. */
typedef struct {
    int64_t to[MAX_PROFILES];
} Vector;

/* from[p].to[q] counts the ways to fill some columns, from profile p to profile q. */
typedef struct {
    Vector from[MAX_PROFILES];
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
    Matrix step = {{{{0}}}};
    for (int from = 0; from < profiles; from++)
        for (int to = 0; to < profiles; to++)
            if ((from & to) == 0)
                step.from[from].to[to] = fillings(all_rows & ~(from | to));
    return step;
}

/* Goes on across the matrix's columns, from every profile where they start. Eight products and a
 * remainder add up to less than 2^63, so a remainder after every eighth is enough. */
static Vector times(const Vector *ways, const Matrix *matrix, int profiles)
{
    Vector result = {{0}};
    for (int via = 0; via < profiles; via++) {
        for (int to = 0; to < profiles; to++)
            result.to[to] += ways->to[via] * matrix->from[via].to[to];
        if (via % 8 == 7 || via == profiles - 1)
            for (int to = 0; to < profiles; to++)
                result.to[to] %= MOD;
    }
    return result;
}

static Matrix squared(const Matrix *matrix, int profiles)
{
    Matrix square = {{{{0}}}};
    for (int from = 0; from < profiles; from++)
        square.from[from] = times(&matrix->from[from], matrix, profiles);
    return square;
}

/* Nothing sticks into the first column, or out of the last: both profiles are 0. */
static int64_t count_tilings(int height, int64_t width)
{
    const int profiles = 1 << height;
    Matrix power = one_column(profiles); /* 1 column, then 2, 4, 8, ... */
    Vector ways = {{1}};                 /* no column yet: one way to profile 0 */
    for (; width > 0; width /= 2) {
        if (width % 2 == 1)
            ways = times(&ways, &power, profiles);
        power = squared(&power, profiles);
    }
    return ways.to[0];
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
