/* Algospot BOARDCOVER: the ways to cover a board's free cells with L-trominoes.
 * Always cover the first free cell in reading order, so that each tiling is built just once.
 * That leaves four choices for each of at most 16 tiles: O(4^16) at worst, but few of them fit. */
#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_CASES = 30, MAX_SIDE = 20, MAX_FREE = 50, TURNS = 4 };

/* A board is one string, in which the cell below lies DOWN places on. A spare column and a
 * spare row of # wall it in, so no tile can leave it. */
enum { DOWN = MAX_SIDE + 1, CELLS = (MAX_SIDE + 1) * DOWN };
static char board[CELLS + 1];
static char flipped[CELLS + 1]; /* the same board, with its columns as rows */

/* Where a tile's other two cells lie, from its first cell in reading order. */
static const int others[TURNS][2] = {{1, DOWN}, {1, DOWN + 1}, {DOWN, DOWN + 1}, {DOWN - 1, DOWN}};

/* The ways to finish when all before this place is covered. The board is left as it was found. */
static int64_t tilings(char *place)
{
    char *first = strchr(place, '.');
    if (first == NULL)
        return 1;
    int64_t ways = 0;
    for (int turn = 0; turn < TURNS; turn++) {
        char *second = first + others[turn][0];
        char *third = first + others[turn][1];
        if (*second == '.' && *third == '.') {
            *first = *second = *third = '#';
            ways += tilings(first);
            *first = *second = *third = '.';
        }
    }
    return ways;
}

/* Grows with the length of the rows. A dead end shows only when the search reaches its row, so
 * the search is faster on the board whose rows are shorter. */
static int crowding(const char *cells)
{
    int in_row[MAX_SIDE] = {0};
    int total = 0;
    for (const char *cell = strchr(cells, '.'); cell != NULL; cell = strchr(cell + 1, '.')) {
        in_row[(cell - cells) / DOWN]++;
        total += in_row[(cell - cells) / DOWN];
    }
    return total;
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
    const int rows = read_number("H", MAX_SIDE);
    const int cols = read_number("W", MAX_SIDE);
    memset(board, '#', CELLS);
    memset(flipped, '#', CELLS);
    int free_cells = 0;
    for (int row = 0; row < rows; row++) {
        char text[MAX_SIDE + 2]; /* with room to notice a row that is too long */
        const int scanned = scanf("%21s", text);
        if (scanned < 1 || (int)strspn(text, "#.") != cols || text[cols] != '\0') {
            fprintf(stderr, "row %d must have %d cells, each # or .\n", row + 1, cols);
            exit(1);
        }
        for (int col = 0; col < cols; col++) {
            board[row * DOWN + col] = flipped[col * DOWN + row] = text[col];
            free_cells += text[col] == '.';
        }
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
        char *narrower = crowding(board) <= crowding(flipped) ? board : flipped;
        printf("%" PRId64 "\n", free_cells % 3 == 0 ? tilings(narrower) : 0);
    }
    return 0;
}
