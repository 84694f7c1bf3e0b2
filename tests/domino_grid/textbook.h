/* The usual broken-profile DP, for the mistakes to misuse. */
#include "driver.h"
#include <stdbool.h>
#include <string.h>

/* Bit i of a profile is the cell i places ahead. A modulus of 0 lets the count wrap at 2^64. */
static uint64_t tilings(int rows, int cols, uint64_t modulus, bool check_row_end)
{
    static uint64_t ways[2][1 << 14];
    const uint32_t profiles = UINT32_C(1) << cols;
    memset(ways[0], 0, profiles * sizeof **ways);
    ways[0][0] = 1;
    for (int cell = 0; cell < rows * cols; cell++) {
        uint64_t *const next = memset(ways[(cell + 1) % 2], 0, profiles * sizeof **ways);
        const bool may_lie = !check_row_end || cell % cols != cols - 1;
        for (uint32_t profile = 0; profile < profiles; profile++) {
            uint64_t count = ways[cell % 2][profile];
            count -= count >= modulus ? modulus : 0; /* it is a sum of at most two residues */
            next[profile / 2 + (profile % 2 ? 0 : profiles / 2)] += count;
            if (may_lie && profile % 4 == 0)
                next[profile / 2 + 1] += count;
        }
    }
    const uint64_t count = ways[rows * cols % 2][0];
    return modulus ? count % modulus : count;
}
