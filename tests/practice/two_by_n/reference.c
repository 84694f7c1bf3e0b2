/* By binomial coefficients. A tiling with k lying pairs is a row of n - k blocks, and the pairs
 * may be any k of them. */
#include <stdio.h>

enum { MAX_WIDTH = 1000, MOD = 10007 };

int main(void)
{
    int n;
    if (scanf("%d", &n) != 1)
        return 1;
    int choose[MAX_WIDTH + 1] = {1}; /* the row of Pascal's triangle for this many blocks */
    int total = 0;
    for (int blocks = 1; blocks <= n; blocks++) {
        for (int k = blocks; k > 0; k--)
            choose[k] = (choose[k] + choose[k - 1]) % MOD;
        total = (total + choose[n - blocks]) % MOD;
    }
    printf("%d\n", total);
    return 0;
}
