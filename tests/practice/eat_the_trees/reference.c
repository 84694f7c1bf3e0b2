/* With no plugs. The loops are the borders of the squares that lie inside an odd number of them,
 * so count the ways to colour the squares between the cells, a whole row at a time. Bit c of a row
 * is the square to the left of column c; the first and the last are outside the board. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { MAX_SIDE = 11, COLOURINGS = 1 << MAX_SIDE };

static int cols;
static int is_open[MAX_SIDE];
static uint64_t next[COLOURINGS];

/* Colours the squares below a row of cells, from this column on. The colour has to change twice on
 * the way round an open cell, and never round a blocked one. */
static void colour_row(int above, int below, int col, uint64_t ways)
{
    if (col == cols) {
        next[below] += ways;
        return;
    }
    const int top_left = above >> col & 1;
    const int top_right = above >> (col + 1) & 1;
    const int bottom_left = below >> col & 1;
    for (int colour = 0; colour <= (col < cols - 1); colour++) {
        const int changes = (bottom_left != top_left) + (top_left != top_right) +
                            (top_right != colour) + (colour != bottom_left);
        if (changes == 2 * is_open[col])
            colour_row(above, below | colour << (col + 1), col + 1, ways);
    }
}

int main(void)
{
    int cases;
    if (scanf("%d", &cases) != 1)
        return 1;
    for (int number = 1; number <= cases; number++) {
        int rows;
        uint64_t ways[COLOURINGS] = {1};
        if (scanf("%d %d", &rows, &cols) != 2)
            return 1;
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++)
                if (scanf("%d", &is_open[col]) != 1)
                    return 1;
            memset(next, 0, sizeof next);
            for (int above = 0; above < 1 << cols; above++)
                if (ways[above] != 0)
                    colour_row(above, 0, 0, ways[above]);
            memcpy(ways, next, sizeof ways);
        }
        printf("Case %d: There are %" PRIu64 " ways to eat the trees.\n", number, ways[0]);
    }
    return 0;
}
