/* Kasteleyn's product as a determinant, with no profiles and no modular division.
 * The count is the product of Q[M](x) over x = 4 cos^2(j pi / (N + 1)), j = 1..N / 2, where
 * Q[0] = Q[1] = 1 and Q[m] = (x if m is even, else 1) Q[m - 1] + Q[m - 2]. Those x are the
 * eigenvalues of X: 2 on the diagonal (the last is 1 for even N), and 1 beside it. */
#include "driver.h"

enum { MAX_SIZE = 32 }; /* half the shorter side */

/* Rows count from 1, between two rows of zeros. */
typedef int64_t Matrix[MAX_SIZE + 2][MAX_SIZE + 2];

/* Euclid's algorithm between two rows clears an entry under any modulus. */
static int64_t determinant(Matrix a, int size)
{
    int64_t product = 1;
    for (int i = 1; i <= size; i++) {
        for (int row = i + 1; row <= size; row++)
            while (a[row][i] != 0) {
                const int64_t quotient = a[i][i] / a[row][i];
                for (int col = i; col <= size; col++) {
                    const int64_t rest = (a[i][col] - quotient * a[row][col]) % modulus;
                    a[i][col] = a[row][col];
                    a[row][col] = rest;
                }
                product = -product;
            }
        product = product * a[i][i] % modulus;
    }
    return (product + modulus) % modulus;
}

static void print_answer(int rows, int cols)
{
    const int width = rows < cols ? rows : cols, length = rows + cols - width, size = width / 2;
    Matrix q[2] = {{{0}}}; /* Q[m](X) is in q[m % 2] */
    for (int i = 1; i <= size; i++)
        q[0][i][i] = q[1][i][i] = 1;
    for (int m = 2; m <= length; m++)
        for (int i = 1; i <= size; i++)
            for (int j = 1; j <= size; j++) {
                const int diagonal = i == size && width % 2 == 0 ? 1 : 2;
                const int64_t term =
                    m % 2 ? q[0][i][j] : q[1][i - 1][j] + diagonal * q[1][i][j] + q[1][i + 1][j];
                q[m % 2][i][j] = (q[m % 2][i][j] + term) % modulus;
            }
    printf("%" PRId64 "\n", rows * cols % 2 ? 0 : determinant(q[length % 2], size));
}
