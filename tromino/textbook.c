/* BOJ 32273 by the textbook: follow the recursion down, one quadrant a level. O(K) a case. */
#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { A, B, C, D, KINDS, MAX_K = 30, MAX_CASES = 300000 };

/* The quadrants of a board, and its corners, in reading order. */
enum { TOP_LEFT, TOP_RIGHT, BOTTOM_LEFT, BOTTOM_RIGHT, QUADRANTS };
static const int opposite[QUADRANTS] = {BOTTOM_RIGHT, BOTTOM_LEFT, TOP_RIGHT, TOP_LEFT};
static const int kind_leaving_out[QUADRANTS] = {D, C, B, A};

/* How many tiles of each kind a 2^k board has outside the hole's quadrant. */
static int64_t outside[MAX_K + 1][QUADRANTS][KINDS];

/* How many tiles of one kind a 2^k board has when its hole is in a corner. At every level of the
 * recursion, such a hole is in the quadrant of that corner. */
static int64_t with_corner_hole(int k, int corner, int kind)
{
    int64_t tiles = 0;
    for (int level = 1; level <= k; level++)
        tiles += outside[level][corner][kind];
    return tiles;
}

/* Outside the hole's quadrant lie the centre tile and the three other quadrants. The centre tile
 * makes a hole in each of those: in the top left one at its bottom right corner, and so on. */
static int64_t count_outside(int k, int hole_quadrant, int kind)
{
    int64_t tiles = kind == kind_leaving_out[hole_quadrant] ? 1 : 0;
    for (int other = 0; other < QUADRANTS; other++)
        if (other != hole_quadrant)
            tiles += with_corner_hole(k - 1, opposite[other], kind);
    return tiles;
}

/* Smaller boards come first, since the larger ones are made of them. */
static void count_tiles(void)
{
    for (int k = 1; k <= MAX_K; k++)
        for (int quadrant = 0; quadrant < QUADRANTS; quadrant++)
            for (int kind = A; kind <= D; kind++)
                outside[k][quadrant][kind] = count_outside(k, quadrant, kind);
}

/* Most tiles open towards the hole, which tells its quadrant (README.md shows why). */
static void print_hole(int k, int64_t v[KINDS])
{
    int32_t x = 0, y = 0;
    for (; k > 0; k--) {
        const int low = v[A] + v[B] > v[C] + v[D];
        const int right = v[A] + v[C] > v[B] + v[D];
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
    const int scanned = scanf("%19" SCNu64 "%c", &value, &after);
    if (scanned < 1 || !isspace(after) || value < min || value > max) {
        fprintf(stderr, "%s must be a whole number %" PRIu64 "..%" PRIu64 "\n", name, min, max);
        exit(1);
    }
    return (int64_t)value;
}

int main(void)
{
    count_tiles();
    for (int64_t cases = read_number("T", 1, MAX_CASES); cases > 0; cases--) {
        const int k = (int)read_number("K", 1, MAX_K);
        int64_t v[KINDS];
        for (int kind = A; kind <= D; kind++)
            v[kind] = read_number("a count", 0, 1000000000000000000);
        print_hole(k, v);
    }
    return 0;
}
