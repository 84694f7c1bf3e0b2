/* BOJ 2133: the domino tilings of a 3 x N board.
 * Taking dominoes off the right end can leave a ragged edge, so count those boards too. O(N). */
#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_WIDTH = 30 }; /* which has 299,303,201 tilings, so 32 bits are enough */

/* flat[n] counts the tilings of 3 x n, and ragged[n] those of 3 x n less its top right cell.
 * Without the bottom right cell instead there are as many: turn the board upside down. */
static int32_t count_tilings(int width)
{
    int32_t flat[MAX_WIDTH + 1] = {1, 0};
    int32_t ragged[MAX_WIDTH + 1] = {0, 1};
    for (int n = 2; n <= width; n++) {
        /* Three lying dominoes; or a standing one, with a lying one above or below it. */
        flat[n] = flat[n - 2] + 2 * ragged[n - 1];
        /* A standing domino; or two lying ones, which force a third in the top row. */
        ragged[n] = flat[n - 1] + ragged[n - 2];
    }
    return flat[width];
}

static int read_width(void)
{
    int width;
    unsigned char after = ' ';
    const int scanned = scanf("%9d%c", &width, &after);
    if (scanned < 1 || !isspace(after) || width < 1 || width > MAX_WIDTH) {
        fprintf(stderr, "N must be a whole number 1..%d\n", MAX_WIDTH);
        exit(1);
    }
    return width;
}

int main(void)
{
    printf("%" PRId32 "\n", count_tilings(read_width()));
    return 0;
}
