/* gen SEED
 * The seeds 1 to 8 give strips of that width, either way round, 9 the most output, and 10 large
 * boards with odd sides. 11 to 110 give every board there is, and the rest a few small ones. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { LIMIT = 100, LARGEST = 9, ODD_SIDES = 10, LAST_FULL = 110, FEW = 5, SMALL_SIDE = 20 };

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
    const int cases = seed <= LAST_FULL ? LIMIT : 1 + random_below(&state, FEW);
    printf("%d\n", cases);
    for (int i = 0; i < cases; i++) {
        int rows = 1 + random_below(&state, SMALL_SIDE);
        int cols = 1 + random_below(&state, SMALL_SIDE);
        if (seed < LARGEST) {
            rows = i % 2 == 0 ? (int)seed : 1 + i / 2;
            cols = i % 2 == 0 ? 1 + i / 2 : (int)seed;
        } else if (seed == LARGEST) {
            rows = LIMIT - i % 2;
            cols = LIMIT - 1 + i % 2;
        } else if (seed == ODD_SIDES) {
            rows = LIMIT - 1 - i / 50 * 2;
            cols = 1 + i % 50 * 2;
        } else if (seed <= LAST_FULL) {
            rows = 1 + i;
            cols = (int)seed - ODD_SIDES;
        }
        printf("%d %d\n", rows, cols);
    }
    return 0;
}
