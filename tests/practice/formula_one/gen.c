/* gen SEED
 * A random board has no loop at all. So grow one around a few rocks, and open the cells that it
 * passes through. Some boards get two loops, which may not join, and some one more open cell. */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_SIDE = 12, MAX_CELLS = MAX_SIDE * MAX_SIDE };
enum { UNUSED, ON_LOOP, ROCK };

static int rows, cols;
static int kind[MAX_CELLS];
static bool joins[MAX_CELLS][MAX_CELLS];

static uint64_t state;

/* By the high bits of Knuth's linear congruential generator. */
static int between(int min, int max)
{
    state = state * 6364136223846793005U + 1442695040888963407U;
    return min + (int)(state >> 33) % (max - min + 1);
}

/* The corners of a random square of 2 x 2 cells, in order round it, from any of them. */
static void pick_square(int corners[4])
{
    const int top = between(0, rows - 2);
    const int first = top * cols + between(0, cols - 2);
    const int cells[] = {first, first + 1, first + 1 + cols, first + cols};
    const int turn = between(0, 3);
    for (int i = 0; i < 4; i++)
        corners[i] = cells[(i + turn) % 4];
}

/* Swaps the square's used and unused sides. */
static void flip(const int corners[4])
{
    for (int i = 0; i < 4; i++) {
        const int a = corners[i];
        const int b = corners[(i + 1) % 4];
        joins[a][b] = !joins[a][b];
        joins[b][a] = joins[a][b];
        kind[a] = ON_LOOP;
    }
}

/* Starts a loop on four unused cells, or pushes an edge of one out over two. */
static void try_square(bool is_start)
{
    int corners[4];
    pick_square(corners);
    const bool is_unused = kind[corners[0]] == UNUSED && kind[corners[1]] == UNUSED;
    const bool has_room = kind[corners[2]] == UNUSED && kind[corners[3]] == UNUSED;
    if (has_room && (is_start ? is_unused : joins[corners[0]][corners[1]]))
        flip(corners);
}

int main(int argc, char **argv)
{
    const uint64_t seed = argc > 1 ? strtoull(argv[1], NULL, 10) : 1;
    state = seed;
    const int least_side = seed % 50 == 0 ? MAX_SIDE - 1 : 2 + (int)(seed % 3);
    const int most_side = seed % 10 == 0 ? MAX_SIDE : 8;
    rows = between(least_side, most_side);
    cols = between(least_side, most_side);
    const int cells = rows * cols;

    try_square(true);
    if (between(1, 5) == 1)
        try_square(true);
    for (int rocks = between(0, cells / 12); rocks > 0; rocks--) {
        const int cell = between(0, cells - 1);
        if (kind[cell] == UNUSED)
            kind[cell] = ROCK;
    }
    for (int tries = cells * between(10, 100); tries > 0; tries--)
        try_square(false);
    if (between(1, 8) == 1)
        kind[between(0, cells - 1)] = ON_LOOP;

    printf("%d %d\n", rows, cols);
    for (int cell = 0; cell < cells; cell++)
        printf("%c%s", kind[cell] == ON_LOOP ? '.' : '*', cell % cols == cols - 1 ? "\n" : "");
    return 0;
}
