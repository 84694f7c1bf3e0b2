#include "picture.h"
#include "memory.h"

static size_t area_of(const Board *board)
{
    return (size_t)(board->rows * board->cols);
}

static int32_t *cell_in(const Picture *picture, Cell cell)
{
    return &picture->cells[cell.row * picture->board.cols + cell.col];
}

int32_t piece_on(const Picture *picture, Cell cell)
{
    return is_open(&picture->board, cell) ? *cell_in(picture, cell) : HOLE;
}

/* Numbers the pieces anew, in reading order. No old number is above the count. */
static void renumber(Picture *picture, size_t count)
{
    int32_t *const numbers = allocate(count + 1, sizeof(int32_t));
    int32_t last = 0;
    for (int32_t *cell = picture->cells; cell < picture->cells + area_of(&picture->board); cell++) {
        if (*cell <= HOLE)
            continue;
        if (numbers[*cell] == 0) {
            last++;
            numbers[*cell] = last;
        }
        *cell = numbers[*cell];
    }
    release(numbers);
}

static void paint(Picture *picture, const Cover *cover, Step step, int motion, int32_t number)
{
    const Board *const board = &picture->board;
    const Cell on = cell_at(&cover->order, step.position);
    if (step.way.pose == GAP) {
        *cell_in(picture, image_on(board, on, motion)) = EMPTY_CELL;
        return;
    }
    const Shape *const shape = &cover->puzzle.pieces->poses[step.way.pose].shape;
    for (int i = 0; i < shape->size; i++) {
        const Cell cell = wrapped(board, laid_cell(shape, step.way.anchor, on, i));
        *cell_in(picture, image_on(board, cell, motion)) = number;
    }
}

/* A piece that is its own image is painted twice, which does no harm. */
Picture picture_of(const Cover *cover, const Step *steps, size_t count)
{
    const Board *const board = &cover->puzzle.board;
    Picture picture = {*board, allocate(area_of(board), sizeof(int32_t))};
    int32_t painted = 0;
    for (size_t i = 0; i < count; i++)
        for (int motion = 0; motion < MOTIONS; motion++)
            if (steps[i].way.pose != PASS && has_motion(cover->puzzle.group, motion)) {
                painted++;
                paint(&picture, cover, steps[i], motion, painted);
            }
    renumber(&picture, (size_t)painted);
    return picture;
}

int compare_with_image(const Picture *picture, int motion)
{
    const Board *const board = &picture->board;
    const size_t area = area_of(board);
    Picture image = {*board, allocate(area, sizeof(int32_t))};
    for (Cell cell = {0, 0}; cell.row < board->rows; cell.row++)
        for (cell.col = 0; cell.col < board->cols; cell.col++)
            *cell_in(&image, image_on(board, cell, motion)) = *cell_in(picture, cell);
    renumber(&image, area);
    size_t i = 0;
    while (i + 1 < area && picture->cells[i] == image.cells[i])
        i++;
    const int order = picture->cells[i] - image.cells[i];
    release(image.cells);
    return order;
}
