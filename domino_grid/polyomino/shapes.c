#include "shapes.h"
#include <stdlib.h>
#include <string.h>

Cell moved_cell(Cell cell, int motion)
{
    const int row = motion & FLIP_ROWS ? -cell.row : cell.row;
    const int col = motion & FLIP_COLS ? -cell.col : cell.col;
    return motion & TRANSPOSE ? (Cell){col, row} : (Cell){row, col};
}

Shape moved_shape(const Shape *shape, int motion)
{
    Shape image = {.size = shape->size};
    for (int i = 0; i < shape->size; i++) {
        const Cell cell = moved_cell(shape->cells[i], motion);
        int place = i;
        for (; place > 0 && is_before(cell, image.cells[place - 1]); place--)
            image.cells[place] = image.cells[place - 1];
        image.cells[place] = cell;
    }
    for (int i = image.size - 1; i >= 0; i--)
        image.cells[i] = laid_cell(&image, 0, (Cell){0, 0}, i);
    return image;
}

bool has_cell(const Shape *shape, Cell cell)
{
    for (int i = 0; i < shape->size; i++)
        if (is_same_cell(shape->cells[i], cell))
            return true;
    return false;
}

/* Bit i of the result says that cell i is reached, once the search has spread from this cell. */
static uint64_t spread(const Shape *shape, int cell, uint64_t reached)
{
    const Cell from = shape->cells[cell];
    reached |= bit(cell);
    for (int i = 0; i < shape->size; i++) {
        const Cell to = shape->cells[i];
        if (!(reached & bit(i)) && abs(to.row - from.row) + abs(to.col - from.col) == 1)
            reached = spread(shape, i, reached);
    }
    return reached;
}

bool is_connected(const Shape *shape)
{
    return spread(shape, 0, 0) == low_bits(shape->size);
}

bool is_same_shape(const Shape *a, const Shape *b)
{
    return a->size == b->size && memcmp(a->cells, b->cells, (size_t)a->size * sizeof(Cell)) == 0;
}

int likeness_of(const Shape *shape)
{
    int likeness = 0;
    for (int motion = 0; motion < MOTIONS; motion++) {
        const Shape image = moved_shape(shape, motion);
        likeness += is_same_shape(shape, &image);
    }
    return likeness;
}

Cell extent_of(const Shape *shape)
{
    int left = 0;
    int right = 0;
    for (int i = 0; i < shape->size; i++) {
        left = shape->cells[i].col < left ? shape->cells[i].col : left;
        right = shape->cells[i].col > right ? shape->cells[i].col : right;
    }
    return (Cell){shape->cells[shape->size - 1].row + 1, right - left + 1};
}
