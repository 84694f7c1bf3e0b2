/* BOJ 1648 by the textbook: cover the cells in reading order, with a memo. O(N M 2^M). */
#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_SIDE = 14, MOD = 9901 };

static int rows, cols;
static int32_t memo[MAX_SIDE * MAX_SIDE][1 << MAX_SIDE]; /* 1 + the count; 0 until it is known */

/* The ways to finish when all before this cell is covered. Bit i of the mask says that the cell
 * i places on is covered too, so the next cell's mask is this one shifted. */
static int32_t tilings(int cell, int mask)
{
    if (cell == rows * cols)
        return mask == 0; /* nothing may hang below the board */
    if (memo[cell][mask] == 0) {
        int32_t ways = 0;
        if (mask & 1) /* covered: step over it */
            ways += tilings(cell + 1, mask >> 1);
        if (!(mask & 1)) /* a standing domino marks the cell below */
            ways += tilings(cell + 1, mask >> 1 | 1 << (cols - 1));
        if (!(mask & 3) && cell % cols < cols - 1) /* a lying one marks the next cell */
            ways += tilings(cell + 1, mask >> 1 | 1);
        memo[cell][mask] = 1 + ways % MOD;
    }
    return memo[cell][mask] - 1;
}

static int read_side(const char *name)
{
    int side;
    unsigned char after = ' ';
    const int scanned = scanf("%9d%c", &side, &after);
    if (scanned < 1 || !isspace(after) || side < 1 || side > MAX_SIDE) {
        fprintf(stderr, "%s must be a whole number 1..%d\n", name, MAX_SIDE);
        exit(1);
    }
    return side;
}

int main(void)
{
    rows = read_side("N");
    cols = read_side("M");
    printf("%" PRId32 "\n", tilings(0, 0));
    return 0;
}
