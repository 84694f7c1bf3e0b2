/* Dominoes alone, on any flat board, by Kasteleyn's determinant. */
#ifndef DETERMINANT_H
#define DETERMINANT_H
#include "board.h"
#include "number.h"

enum { MAX_DETERMINANT = 40000 }; /* open cells */

/* The exact count. The board has as many light cells as dark ones. */
Number count_by_determinant(const Board *board);

#endif
