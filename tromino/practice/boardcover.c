/* Algospot BOARDCOVER: the ways to cover a board's free cells with L-trominoes.
 * Always cover the first free cell in reading order, so that each tiling is built just once.
 * That leaves four choices for each of at most 16 tiles: O(4^16) at worst, but few of them fit. */
#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_CASES = 30, MAX_SIDE = 20, MAX_FREE = 50, TURNS = 4 };

/* Where a tile's other two cells lie, from its first cell in reading order. */
static const struct {
    int down, right;
} others[TURNS][2] = {
    {{0, 1}, {1, 0}},
    {{0, 1}, {1, 1}},
    {{1, 0}, {1, 1}},
    {{1, 0}, {1, -1}},
};

static int rows, cols;
static char board[MAX_SIDE][MAX_SIDE + 2]; /* with room to notice a row that is too long */

static int is_free(int row, int col)
{
    return row < rows && col >= 0 && col < cols && board[row][col] == '.';
}

/* The ways to finish when all before this cell is covered. The board is left as it was found. */
static int32_t tilings(int cell)
{
    while (cell < rows * cols && !is_free(cell / cols, cell % cols))
        cell++;
    if (cell == rows * cols)
        return 1;

    int32_t ways = 0;
    for (int turn = 0; turn < TURNS; turn++) {
        const int row1 = cell / cols + others[turn][0].down;
        const int col1 = cell % cols + others[turn][0].right;
        const int row2 = cell / cols + others[turn][1].down;
        const int col2 = cell % cols + others[turn][1].right;
        if (is_free(row1, col1) && is_free(row2, col2)) {
            /* The cell itself needs no mark, as the search never looks back. */
            board[row1][col1] = board[row2][col2] = '#';
            ways += tilings(cell + 1);
            board[row1][col1] = board[row2][col2] = '.';
        }
    }
    return ways;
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

/* Returns the number of free cells. */
static int read_board(void)
{
    rows = read_number("H", MAX_SIDE);
    cols = read_number("W", MAX_SIDE);
    int free_cells = 0;
    for (int row = 0; row < rows; row++) {
        const int scanned = scanf("%21s", board[row]);
        if (scanned < 1 || (int)strspn(board[row], "#.") != cols || board[row][cols] != '\0') {
            fprintf(stderr, "row %d must have %d cells, each # or .\n", row + 1, cols);
            exit(1);
        }
        for (int col = 0; col < cols; col++)
            free_cells += is_free(row, col);
    }
    if (free_cells > MAX_FREE) {
        fprintf(stderr, "a board must have at most %d free cells\n", MAX_FREE);
        exit(1);
    }
    return free_cells;
}

int main(void)
{
    for (int cases = read_number("C", MAX_CASES); cases > 0; cases--) {
        const int free_cells = read_board();
        printf("%" PRId32 "\n", free_cells % 3 == 0 ? tilings(0) : 0);
    }
    return 0;
}
