/* The direct count, by how the two ends are covered; it never counts symmetric tilings.
 * With a the asymmetric tilings and t all of them, and both 0 at negative widths,
 *     a(n) = a(n - 2) + a(n - 4) + 2 t(n - 3)
 * for both ends standing, both lying, and one of each. A matrix power reaches n = 10^18. */
#include "driver.h"

enum { SIZE = 6 };

typedef struct {
    int64_t at[SIZE][SIZE];
} Matrix;

static Matrix times(const Matrix *x, const Matrix *y)
{
    Matrix product = {{{0}}};
    for (int i = 0; i < SIZE; i++)
        for (int j = 0; j < SIZE; j++)
            for (int k = 0; k < SIZE; k++)
                product.at[i][j] = (product.at[i][j] + x->at[i][k] * y->at[k][j]) % modulus;
    return product;
}

static int64_t answer(int64_t n)
{
    /* The first column holds a(n), a(n - 1), a(n - 2), a(n - 3), t(n - 1), t(n - 2), at n = 1. */
    Matrix state = {{{0}, {0}, {0}, {0}, {1}, {0}}};
    Matrix step = {{{0, 1, 0, 1, 0, 2},
                    {1, 0, 0, 0, 0, 0},
                    {0, 1, 0, 0, 0, 0},
                    {0, 0, 1, 0, 0, 0},
                    {0, 0, 0, 0, 1, 1},
                    {0, 0, 0, 0, 1, 0}}};
    for (n--; n > 0; n /= 2, step = times(&step, &step))
        if (n % 2)
            state = times(&step, &state);
    return state.at[0][0];
}
