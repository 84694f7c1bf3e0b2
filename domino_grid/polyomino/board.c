#include "board.h"

/* The first and the last row or column with an open cell. */
typedef struct {
    int first, last;
} Range;

static Range widened(Range range, int place)
{
    range.first = place < range.first ? place : range.first;
    range.last = place > range.last ? place : range.last;
    return range;
}

/* A margin between two joined edges keeps them apart, so it is not cropped. */
Board with_drawing(Board board, const Drawing *drawing)
{
    Range rows = {drawing->rows, 0};
    Range cols = {drawing->cols, 0};
    int area = 0;
    for (int i = 0; i < drawing->rows * drawing->cols; i++)
        if (drawing->cells[i] == '.') {
            rows = widened(rows, i / drawing->cols);
            cols = widened(cols, i % drawing->cols);
            area++;
        }
    if (board.joins_rows)
        rows = (Range){0, drawing->rows - 1};
    if (board.joins_cols)
        cols = (Range){0, drawing->cols - 1};
    board.rows = rows.last - rows.first + 1;
    board.cols = cols.last - cols.first + 1;
    board.frame = (Cell){drawing->rows, drawing->cols};
    board.corner = (Cell){rows.first, cols.first};
    if (area < board.rows * board.cols)
        board.cells = &drawing->cells[rows.first * drawing->cols + cols.first];
    return board;
}

Board with_length(Board board, bool is_wide, int64_t length)
{
    if (is_wide)
        board.cols = length;
    else
        board.rows = length;
    return board;
}

Cell image_on(const Board *board, Cell cell, int motion)
{
    if (motion & FLIP_ROWS)
        cell.row = (int)board->rows - 1 - cell.row;
    if (motion & FLIP_COLS)
        cell.col = (int)board->cols - 1 - cell.col;
    return motion & TRANSPOSE ? (Cell){cell.col, cell.row} : cell;
}

bool keeps_board(const Board *board, int motion)
{
    if ((motion & TRANSPOSE) && board->rows != board->cols)
        return false;
    for (int row = 0; board->cells && row < board->rows; row++)
        for (int col = 0; col < board->cols; col++) {
            const Cell cell = {row, col};
            if (is_open(board, cell) != is_open(board, image_on(board, cell, motion)))
                return false;
        }
    return true;
}
