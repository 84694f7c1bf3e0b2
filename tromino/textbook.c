/* BOJ 32273 by the textbook: follow the recursion down, one quadrant a level. O(K) a case. */
#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

/* Quadrants and corners are 0..3 in reading order. The tile that leaves out q is of kind 3 - q. */
enum { A, B, C, D, MAX_K = 30, MAX_CASES = 300000 };

/* The tiles of a 2^k board outside the hole's quadrant q, by kind: outside[k][q][kind]. */
static int64_t outside[MAX_K + 1][4][4];

/* They are the centre tile, and three smaller boards whose holes are in their inner corners. */
static void count_tiles(void)
{
    int64_t corner[4][4] = {{0}}; /* a 2^(k - 1) board with the hole in a corner */
    for (int k = 1; k <= MAX_K; k++)
        for (int kind = A; kind <= D; kind++) {
            const int64_t all =
                corner[0][kind] + corner[1][kind] + corner[2][kind] + corner[3][kind];
            for (int q = 0; q < 4; q++)
                outside[k][q][kind] = (kind == 3 - q) + all - corner[3 - q][kind];
            for (int q = 0; q < 4; q++)
                corner[q][kind] += outside[k][q][kind];
        }
}

/* Most tiles open towards the hole, which tells its quadrant (README.md has the proof). */
static void print_hole(int k, int64_t v[4])
{
    int32_t x = 0, y = 0;
    for (; k > 0; k--) {
        const int low = v[A] + v[B] > v[C] + v[D], right = v[A] + v[C] > v[B] + v[D];
        for (int kind = A; kind <= D; kind++)
            v[kind] -= outside[k][2 * low + right][kind];
        x = 2 * x + low;
        y = 2 * y + right;
    }
    if (v[A] != 0 || v[B] != 0 || v[C] != 0 || v[D] != 0)
        x = y = -1;
    printf("%" PRId32 " %" PRId32 "\n", x, y);
}

static int64_t read_number(const char *name, uint64_t min, uint64_t max)
{
    uint64_t value;
    unsigned char after = ' ';
    if (scanf("%19" SCNu64 "%c", &value, &after) < 1 || !isspace(after) || value < min ||
        value > max) {
        fprintf(stderr, "%s must be a whole number %" PRIu64 "..%" PRIu64 "\n", name, min, max);
        exit(1);
    }
    return (int64_t)value;
}

int main(void)
{
    count_tiles();
    for (int64_t v[4], cases = read_number("T", 1, MAX_CASES); cases > 0; cases--) {
        const int k = (int)read_number("K", 1, MAX_K);
        for (int kind = A; kind <= D; kind++)
            v[kind] = read_number("a count", 0, 1000000000000000000);
        print_hole(k, v);
    }
    return 0;
}
