/* Cells, shapes, and the ways to turn and flip them. */
#ifndef SHAPES_H
#define SHAPES_H
#include "bits.h"

enum { MAX_PIECE = 64, SIDES = 4 };

typedef struct {
    int row, col;
} Cell;

/* In its normal form the cells are in reading order, and the first is at (0, 0). */
typedef struct {
    int size;
    Cell cells[MAX_PIECE];
} Shape;

/* A motion is a sum of these: one of the eight ways to turn or flip. The flips come first. */
enum { FLIP_COLS = 1, FLIP_ROWS = 2, TRANSPOSE = 4, MOTIONS = 8 };

/* A set of motions, with a bit for each. A turn is an even number of flips. */
typedef unsigned Motions;
enum {
    IDENTITY = 1 << 0,
    TURNS = IDENTITY | 1 << (FLIP_COLS + FLIP_ROWS) | 1 << (TRANSPOSE + FLIP_COLS) |
            1 << (TRANSPOSE + FLIP_ROWS),
    ALL_MOTIONS = (1 << MOTIONS) - 1
};

static inline bool has_motion(Motions motions, int motion)
{
    return motions >> motion & 1;
}

static inline bool is_same_cell(Cell a, Cell b)
{
    return a.row == b.row && a.col == b.col;
}

static inline bool is_before(Cell a, Cell b)
{
    return a.row < b.row || (a.row == b.row && a.col < b.col);
}

/* The cell to the right, below, to the left or above. */
static inline Cell beside(Cell cell, int side)
{
    static const Cell steps[SIDES] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    return (Cell){cell.row + steps[side].row, cell.col + steps[side].col};
}

/* On a chessboard, 1 for a light cell and -1 for a dark one. */
static inline int colour_of(Cell cell)
{
    return (cell.row + cell.col) % 2 == 0 ? 1 : -1;
}

/* Where cell i of the shape lies, when its cell `anchor` lies on the given one. */
static inline Cell laid_cell(const Shape *shape, int anchor, Cell on, int i)
{
    return (Cell){on.row + shape->cells[i].row - shape->cells[anchor].row,
                  on.col + shape->cells[i].col - shape->cells[anchor].col};
}

static inline void add_cell(Shape *shape, Cell cell)
{
    shape->cells[shape->size] = cell;
    shape->size++;
}

/* About (0, 0). */
Cell moved_cell(Cell cell, int motion);

/* In its normal form. */
Shape moved_shape(const Shape *shape, int motion);

bool has_cell(const Shape *shape, Cell cell);
bool is_connected(const Shape *shape);

/* Both are in their normal form. */
bool is_same_shape(const Shape *a, const Shape *b);

/* How many motions leave it as it is. */
int likeness_of(const Shape *shape);

/* The rows and the columns that it spans. */
Cell extent_of(const Shape *shape);

#endif
