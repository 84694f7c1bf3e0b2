/* The profile DP as it is usually written: top-down, with a memo slot for each cell and profile. */
#include "../../tests/domino_grid/driver.h"
#include <stdbool.h>
#include <string.h>

static int32_t memo[14 * 14][1 << 14];
static int width, cells;

static int32_t ways(int cell, uint32_t profile)
{
    while (cell < cells && profile % 2) {
        cell++;
        profile /= 2;
    }
    if (cell == cells)
        return profile == 0;
    if (memo[cell][profile] < 0) {
        const bool may_lie = cell % width < width - 1 && profile % 4 == 0;
        const int32_t lying = may_lie ? ways(cell, profile + 3) : 0;
        memo[cell][profile] = (lying + ways(cell, profile + 1 + (UINT32_C(1) << width))) % MODULUS;
    }
    return memo[cell][profile];
}

static void print_answer(int rows, int cols)
{
    width = cols;
    cells = rows * cols;
    memset(memo, -1, sizeof memo);
    printf("%" PRId32 "\n", ways(0, 0));
}
