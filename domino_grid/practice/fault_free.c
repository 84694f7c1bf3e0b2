/* ZJOI 2009, Luogu P2595: the ways to put dominoes on the free cells of n x m, gaps allowed, so
 * that one crosses every line between two rows or two columns, modulo 19901013.
 * Lines that nothing crosses, the faults, cut the board into rectangles that are filled apart. So
 * count the ways for every rectangle, by a profile along its shorter side. Then remove the faults
 * between columns by inclusion and exclusion, and those between rows by the first one. */
#include <ctype.h>
#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SIDE = 15, LINES = MAX_SIDE + 1, MOD = 19901013 };

typedef struct {
    int rows, cols;
    bool is_free[MAX_SIDE][MAX_SIDE];
} Board;

/* A count for each band of rows, by the lines above and below it. The board's top edge is 0. */
typedef struct {
    uint32_t between[LINES][LINES];
} Bands;

/* strips[left][right].between[top][bottom] counts the ways in that rectangle, faults or not. */
static Bands strips[LINES][LINES];

/* Bit i of a profile says that a standing domino sticks down from the last cell done in column i.
 * The one from the cell to the left may be knocked over, to lie on this cell instead. So the
 * profiles go in fours that differ only in those two columns, and one array will do. */
static void pass_free_cell(uint64_t *ways, int profiles, int col)
{
    const int here = 1 << col;
    const int left = here / 2;
    if (col == 0) {
        for (int profile = 0; profile < profiles; profile += 2) {
            const uint64_t open = ways[profile];
            ways[profile] += ways[profile + 1];
            ways[profile + 1] = open;
        }
        return;
    }
    for (int high = 0; high < profiles; high += 2 * here)
        for (uint64_t *at = ways + high; at < ways + high + left; at++) {
            const uint64_t neither = at[0];
            const uint64_t only_left = at[left];
            at[0] = neither + at[here] + only_left; /* stays empty, is covered, or is lain on */
            at[left] = only_left + at[left + here];
            at[here] = neither; /* a domino stands here */
            at[left + here] = only_left;
        }
}

static void pass_blocked_cell(uint64_t *ways, int profiles, int col)
{
    const int here = 1 << col;
    for (int profile = here; profile < profiles; profile = (profile + 1) | here)
        ways[profile] = 0;
}

/* A row multiplies a count by less than 2^19, so one remainder at its end is enough. */
static void pass_row(uint64_t *ways, const bool *is_free, int width)
{
    const int profiles = 1 << width;
    for (int col = 0; col < width; col++)
        if (is_free[col])
            pass_free_cell(ways, profiles, col);
        else
            pass_blocked_cell(ways, profiles, col);
    for (int profile = 0; profile < profiles; profile++)
        ways[profile] %= MOD;
}

/* One sweep down from a top edge counts the rectangles of every height under it. */
static void sweep(const Board *board, int top, int left, int right, bool is_turned)
{
    static uint64_t ways[1 << MAX_SIDE];
    const int width = right - left;
    memset(ways, 0, sizeof *ways << width);
    ways[0] = 1;
    for (int bottom = top + 1; bottom <= board->rows; bottom++) {
        pass_row(ways, &board->is_free[bottom - 1][left], width);
        if (is_turned)
            strips[top][bottom].between[left][right] = (uint32_t)ways[0];
        else
            strips[left][right].between[top][bottom] = (uint32_t)ways[0];
    }
}

/* The board gives the rectangles that are at least as tall as wide. Turned, it gives the rest. */
static void count_tall_rectangles(const Board *board, bool is_turned)
{
    for (int left = 0; left < board->cols; left++)
        for (int right = left + 1; right <= board->cols; right++) {
            const int least_height = right - left + is_turned;
            for (int top = 0; top + least_height <= board->rows; top++)
                sweep(board, top, left, right, is_turned);
        }
}

/* sound[bottom] is all the ways down to that line, less those with a first fault above it. */
static int64_t without_row_faults(const Bands *bands, int rows)
{
    int64_t sound[LINES] = {0};
    for (int bottom = 1; bottom <= rows; bottom++) {
        int64_t ways = bands->between[0][bottom];
        for (int fault = 1; fault < bottom; fault++)
            ways -= sound[fault] * bands->between[fault][bottom];
        sound[bottom] = ways % MOD;
    }
    return sound[rows];
}

/* The bands count the ways to the left of this line, with the faults chosen so far. Sums over the
 * choices of further faults between columns, each of which changes the sign. */
static int64_t include_and_exclude(const Board *board, const Bands *bands, int left)
{
    int64_t total = 0;
    for (int right = left + 1; right <= board->cols; right++) {
        Bands wider;
        for (int top = 0; top < board->rows; top++)
            for (int bottom = top + 1; bottom <= board->rows; bottom++) {
                const uint64_t ways = strips[left][right].between[top][bottom];
                wider.between[top][bottom] = (uint32_t)(ways * bands->between[top][bottom] % MOD);
            }
        if (right == board->cols)
            total += without_row_faults(&wider, board->rows);
        else
            total -= include_and_exclude(board, &wider, right);
    }
    return total % MOD;
}

static int64_t count_fault_free(const Board *board)
{
    Board turned = {board->cols, board->rows, {{false}}};
    for (int row = 0; row < board->rows; row++)
        for (int col = 0; col < board->cols; col++)
            turned.is_free[col][row] = board->is_free[row][col];
    count_tall_rectangles(board, false);
    count_tall_rectangles(&turned, true);

    Bands no_columns;
    for (int top = 0; top < LINES; top++)
        for (int bottom = 0; bottom < LINES; bottom++)
            no_columns.between[top][bottom] = 1;
    return (include_and_exclude(board, &no_columns, 0) + MOD) % MOD;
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

static void read_row(Board *board, int row)
{
    char text[MAX_SIDE + 2]; /* with room to notice a row that is too long */
    const int scanned = scanf("%16s", text);
    if (scanned < 1 || (int)strspn(text, ".x") != board->cols || text[board->cols] != '\0') {
        fprintf(stderr, "row %d must have %d cells, each . or x\n", row + 1, board->cols);
        exit(1);
    }
    for (int col = 0; col < board->cols; col++)
        board->is_free[row][col] = text[col] == '.';
}

int main(void)
{
    Board board;
    board.rows = read_number("n", 1, MAX_SIDE);
    board.cols = read_number("m", 1, MAX_SIDE);
    for (int row = 0; row < board.rows; row++)
        read_row(&board, row);
    printf("%" PRId64 "\n", count_fault_free(&board));
    return 0;
}
