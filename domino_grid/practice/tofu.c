/* BOJ 1657: the highest total price of dominoes cut from an N x M slab of graded cells.
 * Decide the cells in reading order. A domino reaches at most M cells ahead, so all that matters
 * of the past is which of the next M cells are taken: the profile. With a memo, O(N M 2^M). */
#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SIDE = 14, GRADES = 5 };

static const char letters[] = "ABCDF";
static const int price[GRADES][GRADES] = {
    {10, 8, 7, 5, 1}, {8, 6, 4, 3, 1}, {7, 4, 3, 2, 1}, {5, 3, 2, 2, 1}, {1, 1, 1, 1, 0},
};

static int rows, cols;
static int grade[MAX_SIDE * MAX_SIDE]; /* in reading order, as places in letters */

/* 1 + the best total, which is at most 98 dominoes at 10; 0 until it is known. */
static int16_t memo[MAX_SIDE * MAX_SIDE][1 << MAX_SIDE];

static int larger(int a, int b)
{
    return a > b ? a : b;
}

/* The best total from this cell on. Bit i of the mask says that the cell i places on is taken,
 * so the next cell's mask is this one shifted. */
static int best_total(int cell, int mask)
{
    if (cell == rows * cols)
        return 0;
    if (memo[cell][mask] == 0) {
        int best = best_total(cell + 1, mask >> 1); /* start no domino here */
        if (!(mask & 1) && cell + cols < rows * cols) {
            const int standing = price[grade[cell]][grade[cell + cols]];
            best = larger(best, standing + best_total(cell + 1, mask >> 1 | 1 << (cols - 1)));
        }
        if (!(mask & 3) && cell % cols < cols - 1) {
            const int lying = price[grade[cell]][grade[cell + 1]];
            best = larger(best, lying + best_total(cell + 1, mask >> 1 | 1));
        }
        memo[cell][mask] = (int16_t)(1 + best);
    }
    return memo[cell][mask] - 1;
}

static int read_number(const char *name, int max)
{
    int value;
    unsigned char after = ' ';
    const int scanned = scanf("%9d%c", &value, &after);
    if (scanned < 1 || !isspace(after) || value < 1 || value > max) {
        fprintf(stderr, "%s must be a whole number 1..%d\n", name, max);
        exit(1);
    }
    return value;
}

static void read_row(int row)
{
    char text[MAX_SIDE + 2]; /* with room to notice a row that is too long */
    const int scanned = scanf("%15s", text);
    if (scanned < 1 || (int)strspn(text, letters) != cols || text[cols] != '\0') {
        fprintf(stderr, "row %d must have %d letters, each one of %s\n", row + 1, cols, letters);
        exit(1);
    }
    for (int col = 0; col < cols; col++)
        grade[row * cols + col] = (int)(strchr(letters, text[col]) - letters);
}

int main(void)
{
    rows = read_number("N", MAX_SIDE);
    cols = read_number("M", MAX_SIDE);
    for (int row = 0; row < rows; row++)
        read_row(row);
    printf("%d\n", best_total(0, 0));
    return 0;
}
