/* HDU 1693: the ways to cover the open cells of N x M with closed loops.
 * That is to choose edges between neighbours so that each open cell has two. Go in reading order.
 * The border of the cells done crosses M + 1 edges, and the profile has a bit for each: a plug, if
 * a loop uses it. A cell changes only its own two bits, so one array will do. O(N M 2^M). */
#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_CASES = 10, MAX_SIDE = 11 };

/* The ways to choose the edges of the cells done, by profile. An answer is below 2^62. */
static uint64_t ways[2 << MAX_SIDE];

/* Bits col and col + 1 are the cell's left and top edges, and become its bottom and right ones.
 * So the profiles go in fours that agree on all the other bits. An open cell needs two plugs. */
static void pass_open_cell(int profiles, int col)
{
    const int first = 1 << col;
    const int second = 2 << col;
    for (int high = 0; high < profiles; high += 4 << col)
        for (uint64_t *at = ways + high; at < ways + high + first; at++) {
            const uint64_t none = at[0];
            const uint64_t one = at[first] + at[second];
            at[0] = at[first + second]; /* two come in, and meet */
            at[first] = one;            /* one comes in, and goes on down */
            at[second] = one;           /* or to the right */
            at[first + second] = none;  /* none comes in, so two go out */
        }
}

static void pass_blocked_cell(int profiles, int col)
{
    for (int high = 0; high < profiles; high += 4 << col)
        memset(ways + high + (1 << col), 0, (3 * sizeof *ways) << col);
}

/* The highest bit is the board's right edge, where no plug may be. It is dropped, and the left
 * edge of the next row comes in as bit 0, with no plug either. */
static void turn_to_next_row(int profiles)
{
    for (int profile = profiles - 2; profile >= 0; profile -= 2) {
        ways[profile + 1] = 0;
        ways[profile] = ways[profile / 2];
    }
}

static int read_number(const char *name, int min, int max)
{
    int value;
    unsigned char after = ' ';
    const int scanned = scanf("%9d%c", &value, &after);
    if (scanned < 1 || !isspace(after) || value < min || value > max) {
        fprintf(stderr, "%s must be a whole number %d..%d\n", name, min, max);
        exit(1);
    }
    return value;
}

/* Reads a board, and counts as it goes. */
static uint64_t count_covers(void)
{
    const int rows = read_number("N", 1, MAX_SIDE);
    const int cols = read_number("M", 1, MAX_SIDE);
    const int profiles = 2 << cols;
    memset(ways, 0, sizeof ways);
    ways[0] = 1;
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++)
            if (read_number("a cell", 0, 1) == 1)
                pass_open_cell(profiles, col);
            else
                pass_blocked_cell(profiles, col);
        turn_to_next_row(profiles);
    }
    return ways[0]; /* no plug may hang below the board */
}

int main(void)
{
    const int cases = read_number("T", 1, MAX_CASES);
    for (int number = 1; number <= cases; number++) {
        const uint64_t covers = count_covers();
        printf("Case %d: There are %" PRIu64 " ways to eat the trees.\n", number, covers);
    }
    return 0;
}
