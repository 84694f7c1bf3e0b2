/* BOJ 14601: cover a 2^K x 2^K floor, all but its drain, with numbered L-trominoes.
 * One tile at the centre gives each quadrant without the hole a hole of its own. That leaves
 * four problems of the same kind, with half the side. O(4^K), which is the size of the output. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_K = 7, MAX_SIDE = 1 << MAX_K, DRAIN = -1, QUADRANTS = 4 };

typedef struct {
    int row, col; /* from 0 at the top left */
} Cell;

static int tile_at[MAX_SIDE][MAX_SIDE];
static int tiles_laid; /* at most (4^7 - 1) / 3 = 5461, well within the 19000 allowed */

static int is_inside(Cell cell, Cell top_left, int side)
{
    return cell.row >= top_left.row && cell.row < top_left.row + side && cell.col >= top_left.col &&
           cell.col < top_left.col + side;
}

/* Covers a square, all but one cell of it: the hole. */
static void cover(Cell top_left, int side, Cell hole)
{
    if (side == 1)
        return;
    tiles_laid++;
    const int tile = tiles_laid; /* kept, because the calls below lay more */
    const int half = side / 2;
    for (int quadrant = 0; quadrant < QUADRANTS; quadrant++) {
        const int down = quadrant / 2;
        const int right = quadrant % 2;
        const Cell start = {top_left.row + down * half, top_left.col + right * half};
        const Cell at_centre = {top_left.row + half - 1 + down, top_left.col + half - 1 + right};
        if (is_inside(hole, start, half)) {
            cover(start, half, hole);
        } else {
            tile_at[at_centre.row][at_centre.col] = tile;
            cover(start, half, at_centre);
        }
    }
}

static int read_number(const char *name, int max)
{
    int value;
    unsigned char after = ' ';
    const int scanned = scanf("%9d%c", &value, &after);
    if (scanned < 1 || !isspace(after) || value < 1 || value > max) {
        fprintf(stderr, "%s must be a whole number 1..%d\n", name, max);
        exit(1);
    }
    return value;
}

int main(void)
{
    const int side = 1 << read_number("K", MAX_K);
    const int x = read_number("x", side);
    const int y = read_number("y", side);

    const Cell top_left = {0, 0};
    const Cell drain = {side - y, x - 1}; /* x and y count from 1 at the bottom left */
    tile_at[drain.row][drain.col] = DRAIN;
    cover(top_left, side, drain);

    for (int row = 0; row < side; row++)
        for (int col = 0; col < side; col++)
            printf("%d%c", tile_at[row][col], col < side - 1 ? ' ' : '\n');
    return 0;
}
