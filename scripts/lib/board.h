/* Lays tiles on a board, one by one. The pictures and the tests' brute force both use it. */
#pragma once
#include <stdbool.h>
#include <stdint.h>

enum { MAX_SIDE = 64, FREE = 0, HOLE = -1 };

/* The cells of one tile share a positive number. */
typedef struct {
    int rows, cols, tiles;
    int16_t cell[MAX_SIDE][MAX_SIDE];
} Board;

/* FREE off the board. */
static inline int tile_at(const Board *board, int row, int col)
{
    const bool inside = row >= 0 && row < board->rows && col >= 0 && col < board->cols;
    return inside ? board->cell[row][col] : FREE;
}

/* Whether the tile at a cell also covers the cell so many steps down and right. */
static inline bool joined(const Board *board, int row, int col, int down, int right)
{
    return tile_at(board, row, col) == tile_at(board, row + down, col + right);
}

/* Shows visit every domino tiling of the cells from `from` on, until it returns false. */
static inline bool lay_dominoes(Board *board, int from, bool (*visit)(const Board *))
{
    const int cells = board->rows * board->cols;
    while (from < cells && board->cell[from / board->cols][from % board->cols] != FREE)
        from++;
    if (from == cells)
        return visit(board);
    const int row = from / board->cols, col = from % board->cols;
    bool go_on = true;
    for (int down = 0; down < 2 && go_on; down++) {
        const int row2 = row + down, col2 = col + 1 - down;
        if (row2 < board->rows && col2 < board->cols && board->cell[row2][col2] == FREE) {
            board->cell[row][col] = board->cell[row2][col2] = (int16_t)++board->tiles;
            go_on = lay_dominoes(board, from + 1, visit);
            board->cell[row][col] = board->cell[row2][col2] = FREE;
            board->tiles--;
        }
    }
    return go_on;
}

static inline bool is_symmetric(const Board *board)
{
    for (int row = 0; row < board->rows; row++)
        for (int col = 0; col < board->cols; col++)
            if (joined(board, row, col, 0, 1) != joined(board, row, board->cols - 1 - col, 0, -1))
                return false;
    return true;
}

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
