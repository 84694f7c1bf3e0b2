/* gen SEED
 * An input for --stress. Random counts would hardly ever have a hole, so these are a real hole's,
 * and half of them are then moved a little. */
#include "recursion.h"
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_CASES = 50, MOST_MOVED = 2 };

/* From 0 to limit - 1, by the high bits of Knuth's linear congruential generator. */
static uint32_t random_below(uint64_t *state, uint32_t limit)
{
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(*state >> 32) % limit;
}

static void print_case(uint64_t *state)
{
    const int k = 1 + (int)random_below(state, MAX_K);
    const uint32_t x = random_below(state, UINT32_C(1) << k);
    const uint32_t y = random_below(state, UINT32_C(1) << k);
    const uint32_t reach = random_below(state, 2) * MOST_MOVED;
    const Counts v = count_tiles(k, x, y);
    printf("%d", k);
    for (int kind = 0; kind < 4; kind++) {
        const uint64_t raised = v.of[kind] + random_below(state, 2 * reach + 1);
        printf(" %" PRIu64, raised < reach ? 0 : raised - reach);
    }
    putchar('\n');
}

int main(int argc, char **argv)
{
    uint64_t state = argc > 1 ? strtoull(argv[1], NULL, 10) : 1;
    const uint32_t cases = 1 + random_below(&state, MOST_CASES);
    printf("%" PRIu32 "\n", cases);
    for (uint32_t i = 0; i < cases; i++)
        print_case(&state);
    return 0;
}
