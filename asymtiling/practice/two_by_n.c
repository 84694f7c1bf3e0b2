/* BOJ 11726: the domino tilings of a 2 x n board, modulo 10007.
 * Sort the tilings by how they end. What comes before the end is a narrower board. O(n). */
#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_WIDTH = 1000, MOD = 10007 };

/* A tiling ends in a standing domino, or in two lying ones. */
static int32_t count_tilings(int width)
{
    int32_t tilings[MAX_WIDTH + 1] = {1, 1}; /* the empty board has one tiling: lay nothing */
    for (int n = 2; n <= width; n++)
        tilings[n] = (tilings[n - 1] + tilings[n - 2]) % MOD;
    return tilings[width];
}

static int read_width(void)
{
    int width;
    unsigned char after = ' ';
    const int scanned = scanf("%9d%c", &width, &after);
    if (scanned < 1 || !isspace(after) || width < 1 || width > MAX_WIDTH) {
        fprintf(stderr, "n must be a whole number 1..%d\n", MAX_WIDTH);
        exit(1);
    }
    return width;
}

int main(void)
{
    printf("%" PRId32 "\n", count_tilings(read_width()));
    return 0;
}
