/* Outwards from the drain. Each doubling of the square around it adds one large L, and an L is
 * four Ls of half the size. */
#include <stdio.h>

enum { MAX_SIDE = 128 };

static int tile_at[MAX_SIDE][MAX_SIDE]; /* by y and x, from 0 at the bottom left */
static int tiles_laid;

/* Covers the square of side 2 arm at (x, y), less its quadrant (gap_x, gap_y), each 0 or 1. */
static void lay_l(int x, int y, int arm, int gap_x, int gap_y)
{
    if (arm == 1)
        tiles_laid++;
    else
        lay_l(x + arm / 2, y + arm / 2, arm / 2, gap_x, gap_y);
    for (int i = 0; i < 2; i++)
        for (int j = 0; j < 2; j++) {
            if (i == gap_x && j == gap_y)
                continue;
            if (arm == 1)
                tile_at[y + j][x + i] = tiles_laid;
            else
                lay_l(x + i * arm, y + j * arm, arm / 2, 1 - i, 1 - j);
        }
}

int main(void)
{
    int k, x, y;
    if (scanf("%d %d %d", &k, &x, &y) != 3)
        return 1;
    const int side = 1 << k;
    x--;
    y--;
    tile_at[y][x] = -1;
    for (int arm = 1; arm < side; arm *= 2)
        lay_l(x - x % (2 * arm), y - y % (2 * arm), arm, x / arm % 2, y / arm % 2);
    for (int row = side - 1; row >= 0; row--)
        for (int col = 0; col < side; col++)
            printf("%d%c", tile_at[row][col], col < side - 1 ? ' ' : '\n');
    return 0;
}
