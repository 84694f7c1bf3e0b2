/* Mistake: the count is never reduced modulo 9901.
 * Verdict: WA
 * First fails: 4 10
 */
#include "../textbook.h"

/* What a language with big integers prints. The count is below 10^24, so its last 18 digits
 * and its last 64 bits fix it. */
static void print_answer(int rows, int cols)
{
    const uint64_t base = 1000000000000000000;
    const uint64_t low = tilings(rows, cols, base, true), wrapped = tilings(rows, cols, 0, true);
    uint64_t high = 0;
    while (high * base + low != wrapped)
        high++;
    if (high > 0)
        printf("%" PRIu64, high);
    printf("%0*" PRIu64 "\n", high > 0 ? 18 : 1, low);
}
