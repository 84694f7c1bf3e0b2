/* gen SEED
 * Boards with few blocked cells, since with many no domino can cross some line. Most are small, as
 * the usual solution takes a second on the largest. Some have one side of up to 15, and some both.
 */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_SIDE = 15 };

static uint64_t state;

/* By the high bits of Knuth's linear congruential generator. */
static int between(int min, int max)
{
    state = state * 6364136223846793005U + 1442695040888963407U;
    return min + (int)(state >> 33) % (max - min + 1);
}

int main(int argc, char **argv)
{
    const uint64_t seed = argc > 1 ? strtoull(argv[1], NULL, 10) : 1;
    state = seed;
    int rows = between(4, 8);
    int cols = between(4, 8);
    if (seed % 1000 == 25) {
        rows = between(MAX_SIDE - 1, MAX_SIDE);
        cols = between(MAX_SIDE - 1, MAX_SIDE);
    } else if (seed % 100 == 50) {
        rows = between(9, 12);
        cols = between(9, 12);
    } else if (seed % 100 == 20) {
        cols = between(9, MAX_SIDE);
    } else if (seed % 10 == 0) {
        rows = between(9, MAX_SIDE);
    } else if (seed % 10 == 1) {
        rows = between(1, 4);
        cols = between(1, 4);
    }
    const int blocked_percent = 3 * between(1, 5);
    printf("%d %d\n", rows, cols);
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++)
            putchar(between(1, 100) <= blocked_percent ? 'x' : '.');
        putchar('\n');
    }
    return 0;
}
