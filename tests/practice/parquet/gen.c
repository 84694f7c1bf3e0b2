/* gen SEED
 * Two tilings, each made by flips from the plainest one. The first ten seeds are the table below,
 * and the rest are random, and mostly small. */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_SIDE = 50, SMALL_SIDE = 8, LISTED = 10 };

/* The highest and the lowest tiling are the two that lie the most flips apart. */
typedef enum { PLAIN, HIGHEST, LOWEST, MIXED } Shape;

typedef struct {
    int rows, cols;
    Shape first, second;
} Floor;

static const Floor listed[LISTED] = {{1, 2, PLAIN, PLAIN},      {2, 2, HIGHEST, LOWEST},
                                     {4, 4, LOWEST, HIGHEST},   {50, 1, PLAIN, PLAIN},
                                     {2, 50, MIXED, MIXED},     {50, 50, MIXED, MIXED},
                                     {49, 50, MIXED, HIGHEST},  {50, 49, LOWEST, HIGHEST},
                                     {50, 50, HIGHEST, LOWEST}, {50, 50, HIGHEST, HIGHEST}};

static char half[MAX_SIDE][MAX_SIDE + 1];

/* From 0 to limit - 1, by the high bits of Knuth's linear congruential generator. */
static int random_below(uint64_t *state, int limit)
{
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    return (int)(*state >> 33) % limit;
}

/* Flips this square, if it is two dominoes and the shape calls for it. */
static void try_flip(Shape shape, int row, int col, uint64_t *state)
{
    const bool lies = half[row][col] == 'L' && half[row + 1][col] == 'L';
    const bool stands = half[row][col] == 'U' && half[row][col + 1] == 'U';
    if (!lies && !stands)
        return;
    const Shape towards = lies == ((row + col) % 2 == 0) ? LOWEST : HIGHEST;
    if (shape == MIXED ? random_below(state, 2) == 0 : shape != towards)
        return;
    half[row][col] = lies ? 'U' : 'L';
    half[row][col + 1] = lies ? 'U' : 'R';
    half[row + 1][col] = lies ? 'D' : 'L';
    half[row + 1][col + 1] = lies ? 'D' : 'R';
}

static void print_tiling(Floor floor, Shape shape, uint64_t *state)
{
    for (int row = 0; row < floor.rows; row++)
        for (int col = 0; col < floor.cols; col++)
            half[row][col] = (char)(floor.cols % 2 == 0 ? "LR"[col % 2] : "UD"[row % 2]);
    for (int sweep = 0; sweep < 2 * (floor.rows + floor.cols); sweep++)
        for (int row = 0; row < floor.rows - 1; row++)
            for (int col = 0; col < floor.cols - 1; col++)
                try_flip(shape, row, col, state);
    for (int row = 0; row < floor.rows; row++)
        puts(half[row]);
}

static Floor random_floor(int max_side, uint64_t *state)
{
    Floor floor = {1, 1, MIXED, MIXED};
    while (floor.rows * floor.cols % 2 == 1) {
        floor.rows = 1 + random_below(state, max_side);
        floor.cols = 1 + random_below(state, max_side);
    }
    floor.second = (Shape)random_below(state, MIXED + 1);
    return floor;
}

int main(int argc, char **argv)
{
    const uint64_t seed = argc > 1 ? strtoull(argv[1], NULL, 10) : 1;
    uint64_t state = seed;
    Floor floor = random_floor(seed % 10 == 0 ? MAX_SIDE : SMALL_SIDE, &state);
    if (seed >= 1 && seed <= LISTED)
        floor = listed[seed - 1];
    printf("%d %d\n", floor.rows, floor.cols);
    print_tiling(floor, floor.first, &state);
    print_tiling(floor, floor.second, &state);
    return 0;
}
