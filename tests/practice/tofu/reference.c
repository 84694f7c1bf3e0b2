/* As a matching, with no profile. Colour the slab as a chessboard: a domino joins a black cell to a
 * white one. Add one domino at a time, along the alternating path that gains the most, until none
 * gains. Bellman and Ford's method finds that path. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_CELLS = 14 * 14, NONE = -1, UNREACHED = -1000000 };

static int rows, cols;
static char letter[MAX_CELLS];
static int partner[MAX_CELLS];

/* For the best path from an unmatched black cell to each cell: what it gains, and for a white cell
 * the black one before it. */
static int gain[MAX_CELLS];
static int before[MAX_CELLS];

static int price(int a, int b)
{
    static const char pairs[][3] = {"AA", "AB", "AC", "AD", "BB", "BC", "BD", "CC", "CD", "DD"};
    static const int prices[] = {10, 8, 7, 5, 6, 4, 3, 3, 2, 2};
    const char pair[] = {letter[a], letter[b], '\0'};
    const char turned[] = {letter[b], letter[a], '\0'};
    for (size_t i = 0; i < sizeof prices / sizeof *prices; i++)
        if (strcmp(pairs[i], pair) == 0 || strcmp(pairs[i], turned) == 0)
            return prices[i];
    return letter[a] != letter[b]; /* an F is worth 1 with any other letter */
}

static int is_black(int cell)
{
    return (cell / cols + cell % cols) % 2 == 0;
}

/* Extends the paths that reach a black cell. Returns whether that improves any. */
static int extend(int black)
{
    const int neighbours[] = {black - cols, black - 1, black + 1, black + cols};
    int improved = 0;
    for (int i = 0; i < 4; i++) {
        const int white = neighbours[i];
        if (white < 0 || white >= rows * cols || white == partner[black])
            continue;
        const int distance = abs(white / cols - black / cols) + abs(white % cols - black % cols);
        if (distance != 1 || gain[black] + price(black, white) <= gain[white])
            continue;
        gain[white] = gain[black] + price(black, white);
        before[white] = black;
        if (partner[white] != NONE)
            gain[partner[white]] = gain[white] - price(partner[white], white);
        improved = 1;
    }
    return improved;
}

/* The unmatched white cell where the best path ends, or NONE if no path gains. */
static int best_end(void)
{
    for (int cell = 0; cell < rows * cols; cell++)
        gain[cell] = is_black(cell) && partner[cell] == NONE ? 0 : UNREACHED;
    for (int improved = 1; improved;) {
        improved = 0;
        for (int cell = 0; cell < rows * cols; cell++)
            if (is_black(cell) && gain[cell] != UNREACHED)
                improved |= extend(cell);
    }
    int end = NONE;
    for (int cell = 0; cell < rows * cols; cell++)
        if (!is_black(cell) && partner[cell] == NONE && gain[cell] > (end == NONE ? 0 : gain[end]))
            end = cell;
    return end;
}

static void match_along_path(int white)
{
    while (white != NONE) {
        const int black = before[white];
        const int given_up = partner[black];
        partner[black] = white;
        partner[white] = black;
        white = given_up;
    }
}

int main(void)
{
    if (scanf("%d %d", &rows, &cols) != 2 || cols < 1)
        return 1;
    for (int cell = 0; cell < rows * cols; cell++) {
        if (scanf(" %c", &letter[cell]) != 1)
            return 1;
        partner[cell] = NONE;
    }
    int total = 0;
    for (int end = best_end(); end != NONE; end = best_end()) {
        total += gain[end];
        match_along_path(end);
    }
    printf("%d\n", total);
    return 0;
}
