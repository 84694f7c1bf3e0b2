/* Lays every tiling. */
#include "dominoes.h"
#include "driver.h"

static int64_t tilings;

static bool count(const Board *board)
{
    tilings += 2 * board->tiles == board->rows * board->cols;
    return true;
}

static void print_answer(int rows, int cols)
{
    tilings = 0;
    lay_dominoes(&(Board){.rows = rows, .cols = cols}, 0, count);
    printf("%" PRId64 "\n", tilings % modulus);
}
