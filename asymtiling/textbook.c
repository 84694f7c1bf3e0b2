/* Algospot ASYMTILING by the textbook: all tilings of 2 x n, less the symmetric ones. O(n). */
#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_CASES = 50, MAX_WIDTH = 100, MOD = 1000000007 }; /* 2 MOD fits in 31 bits; 3 do not */

enum { UNKNOWN = -1 }; /* not 0, which a count can be under a modulus */
static int32_t memo[MAX_WIDTH + 1];

/* A tiling ends in a standing domino, or in two lying ones. */
static int32_t tilings(int n)
{
    if (memo[n] == UNKNOWN)
        memo[n] = (tilings(n - 1) + tilings(n - 2)) % MOD;
    return memo[n];
}

/* A symmetric tiling is fixed by its left half. An odd board has a standing domino in the
 * middle; an even one has nothing there, or two lying dominoes. */
static int32_t asymmetric(int n)
{
    if (n % 2 == 1)
        return (tilings(n) - tilings(n / 2) + MOD) % MOD;
    const int32_t symmetric = (tilings(n / 2) + tilings(n / 2 - 1)) % MOD;
    return (tilings(n) - symmetric + MOD) % MOD;
}

static int read_number(const char *name, int max)
{
    int value;
    unsigned char after = ' ';
    const int scanned = scanf("%9d%c", &value, &after);
    if (scanned < 1 || !isspace(after) || value < 1 || value > max) {
        fprintf(stderr, "%s must be a whole number 1..%d\n", name, max);
        exit(1);
    }
    return value;
}

int main(void)
{
    for (int n = 0; n <= MAX_WIDTH; n++)
        memo[n] = UNKNOWN;
    /* The empty board has one tiling: lay nothing. */
    memo[0] = memo[1] = 1;
    for (int cases = read_number("C", MAX_CASES); cases > 0; cases--)
        printf("%" PRId32 "\n", asymmetric(read_number("n", MAX_WIDTH)));
    return 0;
}
