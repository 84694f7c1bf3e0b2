/* BOJ 1720: the tilings of a 2 x N board by dominoes and 2 x 2 squares, where a tiling and its
 * left-right mirror image count as one code.
 * Among all tilings a code comes twice, but a symmetric one only once. So add the symmetric
 * tilings again, and halve. O(N). */
#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_WIDTH = 30 }; /* which has 715,827,883 tilings, so 32 bits are enough */

static int32_t count_codes(int width)
{
    /* A tiling ends in a standing domino, or in a wide block: a square, or two lying dominoes. */
    int32_t tilings[MAX_WIDTH + 1] = {1, 1};
    for (int n = 2; n <= width; n++)
        tilings[n] = tilings[n - 1] + 2 * tilings[n - 2];

    /* A symmetric tiling is fixed by its left half and its middle. An odd board has a standing
     * domino in the middle; an even one has nothing there, or either wide block. */
    int32_t symmetric = tilings[width / 2];
    if (width % 2 == 0)
        symmetric += 2 * tilings[width / 2 - 1];

    return (tilings[width] + symmetric) / 2;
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
    printf("%" PRId32 "\n", count_codes(read_width()));
    return 0;
}
