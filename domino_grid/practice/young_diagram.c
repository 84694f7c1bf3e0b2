/* Codeforces 1268B: the most dominoes that fit in a Young diagram, whose columns never rise.
 * Colour it like a chessboard. A domino takes one cell of each colour, so the rarer colour is a
 * bound, and young_diagram.md proves that it is always reached. O(n), with no array. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_COLUMNS = 300000, MAX_HEIGHT = 300000, MAX_DIGITS = 9 };

/* Reading is nearly all the work here, and scanf is faster at a word than at a number. */
static int read_number(const char *name, int max)
{
    char word[MAX_DIGITS + 2] = ""; /* with room to notice a number that is too long */
    const int scanned = scanf("%10s", word);
    int value = 0;
    int digits = 0;
    for (; digits < MAX_DIGITS && word[digits] >= '0' && word[digits] <= '9'; digits++)
        value = 10 * value + (word[digits] - '0');
    if (scanned < 1 || word[digits] != '\0' || value < 1 || value > max) {
        fprintf(stderr, "%s must be a whole number 1..%d\n", name, max);
        exit(1);
    }
    return value;
}

int main(void)
{
    const int columns = read_number("n", MAX_COLUMNS);
    int64_t black = 0; /* up to 4.5 x 10^10, which is past 32 bits */
    int64_t white = 0;
    int height = MAX_HEIGHT;
    for (int col = 0; col < columns; col++) {
        height = read_number("the next height", height);
        /* An odd height has one more cell of the bottom colour, which is black in column 0. */
        const int black_here = col % 2 == 0 ? (height + 1) / 2 : height / 2;
        black += black_here;
        white += height - black_here;
    }
    printf("%" PRId64 "\n", black < white ? black : white);
    return 0;
}
