/* Lays every tiling and holds it up to the mirror. */
#include "../domino_grid/dominoes.h"
#include "driver.h"

static int64_t asymmetric;

static bool count(const Board *board)
{
    asymmetric += !is_symmetric(board);
    return true;
}

static int64_t answer(int64_t n)
{
    asymmetric = 0;
    lay_dominoes(&(Board){.rows = 2, .cols = (int)n}, 0, count);
    return asymmetric % modulus;
}
