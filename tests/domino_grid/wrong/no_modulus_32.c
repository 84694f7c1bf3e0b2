/* Mistake: the count is never reduced modulo 9901 (and overflows 32 bits).
 * Verdict: WA
 * First fails: 4 10
 */
#include "../textbook.h"

static void print_answer(int rows, int cols)
{
    printf("%" PRId32 "\n", (int32_t)(uint32_t)tilings(rows, cols, 0, true));
}
