/* gen SEED
 * A random board has no cover at all. So draw loops, and open the cells that they pass through.
 * One board in eight then has one more cell opened, which most often leaves no cover. */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_CASES = 10, MAX_SIDE = 11 };

/* The loops are the borders of a set of squares. Square [r][c] has cell [r][c] at its bottom right
 * corner, so those in row 0 and column 0 lie outside the board. */
typedef struct {
    bool is_inside[MAX_SIDE + 1][MAX_SIDE + 1];
} Squares;

static uint64_t state;

/* By the high bits of Knuth's linear congruential generator. */
static int between(int min, int max)
{
    state = state * 6364136223846793005U + 1442695040888963407U;
    return min + (int)(state >> 33) % (max - min + 1);
}

static int edges_at(const Squares *squares, int row, int col)
{
    const bool *const above = &squares->is_inside[row][col];
    const bool *const below = &squares->is_inside[row + 1][col];
    return (above[0] != above[1]) + (below[0] != below[1]) + (above[0] != below[0]) +
           (above[1] != below[1]);
}

/* Takes a square in or out, if each of its four corners is then on one loop. */
static void try_square(Squares *squares, int row, int col)
{
    squares->is_inside[row][col] = !squares->is_inside[row][col];
    bool is_fine = true;
    for (int corner = 0; corner < 4; corner++)
        is_fine &= edges_at(squares, row - corner / 2, col - corner % 2) == 2;
    if (!is_fine)
        squares->is_inside[row][col] = !squares->is_inside[row][col];
}

static void print_board(int rows, int cols)
{
    Squares squares = {{{false}}};
    const bool has_squares = rows > 1 && cols > 1;
    const int tries = has_squares ? rows * cols * between(1, 8) : 0;
    for (int i = 0; i < tries; i++) {
        const int row = between(1, rows - 1);
        try_square(&squares, row, between(1, cols - 1));
    }
    const int extra = !has_squares || between(1, 8) == 1 ? between(0, rows * cols - 1) : -1;
    printf("%d %d\n", rows, cols);
    for (int cell = 0; cell < rows * cols; cell++) {
        const bool is_open = cell == extra || edges_at(&squares, cell / cols, cell % cols) > 0;
        printf("%d%c", is_open, cell % cols == cols - 1 ? '\n' : ' ');
    }
}

int main(int argc, char **argv)
{
    const uint64_t seed = argc > 1 ? strtoull(argv[1], NULL, 10) : 1;
    state = seed;
    const bool is_large = seed % 25 == 0;
    const int cases = is_large ? MAX_CASES : between(1, 4);
    int least_side = seed % 10 == 1 ? 1 : 2;
    const int most_side = seed % 5 == 0 ? MAX_SIDE : 7;
    if (is_large)
        least_side = MAX_SIDE - 1;
    printf("%d\n", cases);
    for (int i = 0; i < cases; i++) {
        const int rows = between(least_side, most_side);
        print_board(rows, between(least_side, most_side));
    }
    return 0;
}
