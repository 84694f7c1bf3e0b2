/* With no heights. Each tiling is brought to the one in which all dominoes point along an even
 * side, pair by pair in reading order. Then the second one's flips are played backwards. */
#include <stdbool.h>
#include <stdio.h>

enum { MAX_SIDE = 50, MAX_FLIPS = 100000 };

typedef struct {
    int row, col;
} Flip;

static char half[MAX_SIDE + 2][MAX_SIDE + 2]; /* from 1 */
static Flip flips[MAX_FLIPS];
static int flip_count;

/* Makes a domino start at this cell: lying for L, and standing for U. One of the other kind starts
 * there now. It needs a second one beside it, and that is the same task, one step down a stair. */
static void make(char wanted, int row, int col)
{
    if (half[row][col] == wanted)
        return;
    const bool lies = wanted == 'L';
    if (lies)
        make('U', row, col + 1);
    else
        make('L', row + 1, col);
    half[row][col] = wanted;
    half[row][col + 1] = lies ? 'R' : 'U';
    half[row + 1][col] = lies ? 'L' : 'D';
    half[row + 1][col + 1] = lies ? 'R' : 'D';
    flips[flip_count] = (Flip){row, col};
    flip_count++;
}

static bool read_and_straighten(int rows, int cols)
{
    for (int row = 1; row <= rows; row++)
        if (scanf("%50s", &half[row][1]) != 1)
            return false;
    const bool lies = cols % 2 == 0;
    for (int row = 1; row <= rows; row += lies ? 1 : 2)
        for (int col = 1; col <= cols; col += lies ? 2 : 1)
            make(lies ? 'L' : 'U', row, col);
    return true;
}

int main(void)
{
    int rows, cols;
    if (scanf("%d %d", &rows, &cols) != 2 || !read_and_straighten(rows, cols))
        return 1;
    const int forwards = flip_count;
    if (!read_and_straighten(rows, cols))
        return 1;
    printf("%d\n", flip_count);
    for (int i = 0; i < flip_count; i++) {
        const Flip flip = flips[i < forwards ? i : flip_count - 1 - (i - forwards)];
        printf("%d %d\n", flip.row, flip.col);
    }
    return 0;
}
