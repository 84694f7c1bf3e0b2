/* gen SEED
 * The seeds 8 to 10 reach the limits: the full square, which has the most dominoes; the staircase,
 * which leaves the most cells empty; and random steps. The others are small, with random steps. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { LIMIT = 300000, SQUARE = 8, STAIRCASE = 9, LARGE_RANDOM = 10 };

/* From 0 to limit - 1, by the high bits of Knuth's linear congruential generator. */
static int random_below(uint64_t *state, int limit)
{
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    return (int)(*state >> 33) % limit;
}

int main(int argc, char **argv)
{
    const uint64_t seed = argc > 1 ? strtoull(argv[1], NULL, 10) : 1;
    uint64_t state = seed;
    const int size = seed % 10 == 0 ? 1000 : 12;
    int columns = 1 + random_below(&state, size);
    int height = 1 + random_below(&state, seed % 7 == 0 ? LIMIT : 2 * size);
    if (seed >= SQUARE && seed <= LARGE_RANDOM)
        columns = height = LIMIT;

    /* Steps of up to this much bring the last column down to about 1. */
    const int largest_step = 1 + 2 * (height - 1) / columns;
    printf("%d\n", columns);
    for (int col = 1; col <= columns; col++) {
        printf("%d%c", height > 1 ? height : 1, col < columns ? ' ' : '\n');
        if (seed == STAIRCASE)
            height--;
        else if (seed != SQUARE)
            height -= random_below(&state, largest_step + 1);
    }
    return 0;
}
