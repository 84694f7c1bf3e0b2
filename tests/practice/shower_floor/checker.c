/* checker INPUT OUTPUT ANSWER: exits with 0 if OUTPUT is a tiling of the floor, and otherwise says
 * why not and exits with 1. Any tiling will do, so ANSWER is not read. */
#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_SIDE = 128, MAX_TILE = 19000, DRAIN = -1 };
enum { ACCEPTED = 0, REJECTED = 1, CANNOT_CHECK = 3 };

typedef struct {
    int cells;
    int top, bottom, left, right; /* the box around them */
} Tile;

static int tile_at[MAX_SIDE + 1][MAX_SIDE + 1]; /* as printed, from 1 at the top left */
static Tile tiles[MAX_TILE + 1];

static void reject(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    vprintf(format, values);
    va_end(values);
    putchar('\n');
    exit(REJECTED);
}

/* Skips white space, and returns whether another word starts on this line. */
static int line_goes_on(FILE *output)
{
    int next = getc(output);
    while (next != '\n' && isspace(next))
        next = getc(output);
    ungetc(next, output);
    return next != '\n' && next != EOF;
}

static int read_cell(FILE *output, int row, int col)
{
    int number = 0;
    const int scanned = fscanf(output, "%9d", &number);
    const int after = getc(output);
    ungetc(after, output);
    if (scanned != 1 || (after != EOF && !isspace(after)))
        reject("word %d of row %d is not a tile's number", col, row);
    if (number != DRAIN && (number < 1 || number > MAX_TILE))
        reject("row %d has %d, but a tile's number is 1..%d", row, number, MAX_TILE);
    return number;
}

static void read_floor(FILE *output, int side)
{
    for (int row = 1; row <= side; row++) {
        for (int col = 1; col <= side; col++) {
            if (!line_goes_on(output))
                reject("row %d has %d of its %d numbers", row, col - 1, side);
            tile_at[row][col] = read_cell(output, row, col);
        }
        if (line_goes_on(output))
            reject("row %d goes on after its %d numbers", row, side);
        getc(output);
    }
    char extra;
    if (fscanf(output, " %c", &extra) == 1)
        reject("the output goes on after its %d rows", side);
}

static void check_drain(int side, int x, int y)
{
    for (int row = 1; row <= side; row++)
        for (int col = 1; col <= side; col++)
            if (tile_at[row][col] == DRAIN && (col != x || side + 1 - row != y))
                reject("-1 is at x = %d, y = %d from the bottom left, not at x = %d, y = %d", col,
                       side + 1 - row, x, y);
    if (tile_at[side + 1 - y][x] != DRAIN)
        reject("the drain is covered: there is no -1");
}

/* Cells come in reading order. */
static void add_cell(Tile *tile, int row, int col)
{
    if (tile->cells == 0)
        *tile = (Tile){.top = row, .left = col, .right = col};
    tile->cells++;
    tile->bottom = row;
    tile->left = col < tile->left ? col : tile->left;
    tile->right = col > tile->right ? col : tile->right;
}

/* Three cells are an L exactly if the box around them is 2 x 2. */
static void check_tiles(int side)
{
    for (int row = 1; row <= side; row++)
        for (int col = 1; col <= side; col++)
            if (tile_at[row][col] != DRAIN)
                add_cell(&tiles[tile_at[row][col]], row, col);
    for (int number = 1; number <= MAX_TILE; number++) {
        const Tile tile = tiles[number];
        if (tile.cells == 0)
            continue;
        if (tile.cells != 3)
            reject("a tile has 3 cells and a number of its own, but %d is on %d", number,
                   tile.cells);
        if (tile.bottom - tile.top != 1 || tile.right - tile.left != 1)
            reject("the cells of tile %d do not form an L", number);
    }
}

int main(int argc, char **argv)
{
    if (argc != 4)
        return CANNOT_CHECK;
    FILE *const input = fopen(argv[1], "r");
    FILE *const output = fopen(argv[2], "r");
    int k, x, y;
    if (!input || !output || fscanf(input, "%d %d %d", &k, &x, &y) != 3)
        return CANNOT_CHECK;
    const int side = 1 << k;
    read_floor(output, side);
    check_drain(side, x, y);
    check_tiles(side);
    return ACCEPTED;
}
