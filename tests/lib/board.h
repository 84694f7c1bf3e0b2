/* A board for laying tiles one by one. */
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
