/* The board: its cells, its joined edges and its symmetries. */
#ifndef BOARD_H
#define BOARD_H
#include "shapes.h"

enum { MAX_DRAWN = 1000000 }; /* cells of a drawing, read or shown */

/* Rows of # and . */
typedef struct {
    int rows, cols;
    char *cells;
} Drawing;

/* The least box around the cells to cover. Whoever looks at cells first makes sure that an int
 * holds the sides. */
typedef struct {
    int64_t rows, cols;
    bool joins_rows;   /* the bottom edge is joined to the top */
    bool joins_cols;   /* the right edge is joined to the left */
    const char *cells; /* the box's first cell in the drawing, or NULL if the box has no hole */
    Cell frame;        /* the drawing's rows and columns, if there is one */
    Cell corner;       /* where the box lies in it */
} Board;

/* Gives the board the drawing's cells, of which there has to be a . */
Board with_drawing(Board board, const Drawing *drawing);

/* Gives a rectangle another length: its columns if it is wide, and otherwise its rows. */
Board with_length(Board board, bool is_wide, int64_t length);

static inline bool is_wide(const Board *board)
{
    return board->cols > board->rows;
}

static inline int64_t length_of(const Board *board)
{
    return is_wide(board) ? board->cols : board->rows;
}

static inline int64_t width_of(const Board *board)
{
    return is_wide(board) ? board->rows : board->cols;
}

static inline bool is_joined(const Board *board)
{
    return board->joins_rows || board->joins_cols;
}

static inline bool joins_length(const Board *board, bool is_wide)
{
    return is_wide ? board->joins_cols : board->joins_rows;
}

/* The rows and columns, with the margins that were cropped. */
static inline Cell sides_given(const Board *board)
{
    return board->frame.row > 0 ? board->frame : (Cell){(int)board->rows, (int)board->cols};
}

/* Where a cell comes to lie, going round the joined edges. */
static inline Cell wrapped(const Board *board, Cell cell)
{
    if (board->joins_rows)
        cell.row = (int)((cell.row % board->rows + board->rows) % board->rows);
    if (board->joins_cols)
        cell.col = (int)((cell.col % board->cols + board->cols) % board->cols);
    return cell;
}

/* Whether it is a cell to cover. */
static inline bool is_open(const Board *board, Cell cell)
{
    if (cell.row < 0 || cell.row >= board->rows || cell.col < 0 || cell.col >= board->cols)
        return false;
    return !board->cells || board->cells[cell.row * board->frame.col + cell.col] == '.';
}

/* The motion takes the box to itself. */
Cell image_on(const Board *board, Cell cell, int motion);

/* Whether the motion takes the open cells to themselves. */
bool keeps_board(const Board *board, int motion);

#endif
