/* Lays trominoes, for the brute force and the pictures. */
#include "../lib/board.h"

/* The statement's recursion, on the square at (top, left) whose cell (x, y) is taken. */
static inline void fill_square(Board *board, int top, int left, int side, int x, int y)
{
    const int half = side / 2;
    if (half == 0)
        return;
    const int16_t tile = (int16_t)++board->tiles;
    for (int i = 0; i < 2; i++)
        for (int j = 0; j < 2; j++) {
            const bool has_hole = (x - top) / half == i && (y - left) / half == j;
            const int row = has_hole ? x : top + half - 1 + i;
            const int col = has_hole ? y : left + half - 1 + j;
            if (!has_hole)
                board->cell[row][col] = tile;
            fill_square(board, top + i * half, left + j * half, half, row, col);
        }
}

static inline void lay_trominoes(Board *board, int k, int x, int y)
{
    *board = (Board){.rows = 1 << k, .cols = 1 << k};
    board->cell[x][y] = HOLE;
    fill_square(board, 0, 0, 1 << k, x, y);
}

/* At a tromino's bend, its kind 0..3 for A..D, read from where its arms point. Elsewhere -1. */
static inline int kind_at_bend(const Board *board, int row, int col)
{
    const bool up = joined(board, row, col, -1, 0), left = joined(board, row, col, 0, -1);
    const bool bend =
        (up || joined(board, row, col, 1, 0)) && (left || joined(board, row, col, 0, 1));
    return bend ? 2 * up + left : -1;
}

static inline void count_kinds(const Board *board, uint64_t counts[4])
{
    counts[0] = counts[1] = counts[2] = counts[3] = 0;
    for (int row = 0; row < board->rows; row++)
        for (int col = 0; col < board->cols; col++) {
            const int kind = kind_at_bend(board, row, col);
            if (kind >= 0)
                counts[kind]++;
        }
}
