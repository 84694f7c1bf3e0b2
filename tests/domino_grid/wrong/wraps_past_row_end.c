/* Mistake: a lying domino can wrap past the end of a row.
 * Verdict: WA
 * First fails: 2 1
 */
#include "../textbook.h"

static void print_answer(int rows, int cols)
{
    printf("%" PRIu64 "\n", tilings(rows, cols, MODULUS, false));
}
