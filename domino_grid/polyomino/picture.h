/* One tiling, as the number of the piece on each cell. */
#ifndef PICTURE_H
#define PICTURE_H
#include "cover.h"

/* The pieces are numbered from 1, in reading order. */
enum { HOLE = 0, EMPTY_CELL = -1 };

typedef struct {
    Board board;
    int32_t *cells; /* the box's, in reading order; NULL if there is no tiling */
} Picture;

typedef struct {
    int64_t position;
    Way way;
} Step;

Picture picture_of(const Cover *cover, const Step *steps, size_t count);

/* Below, at or above 0, as the picture comes before its image, is the same, or comes after it. */
int compare_with_image(const Picture *picture, int motion);

/* Any cell outside the box is a hole. */
int32_t piece_on(const Picture *picture, Cell cell);

#endif
