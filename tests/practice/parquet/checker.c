/* checker INPUT OUTPUT ANSWER: exits with 0 if OUTPUT's flips take the first tiling to the second,
 * and otherwise says which flip or cell is wrong and exits with 1. ANSWER is not read. */
#include <ctype.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_SIDE = 50, MAX_FLIPS = 100000 };
enum { ACCEPTED = 0, REJECTED = 1, CANNOT_CHECK = 3 };

typedef char Tiling[MAX_SIDE + 2][MAX_SIDE + 2]; /* from 1 */

static void reject(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    vprintf(format, values);
    va_end(values);
    putchar('\n');
    exit(REJECTED);
}

static bool read_tiling(FILE *input, Tiling half, int rows)
{
    for (int row = 1; row <= rows; row++)
        if (fscanf(input, "%50s", &half[row][1]) != 1)
            return false;
    return true;
}

static bool read_number(FILE *output, int *number)
{
    unsigned char after = ' ';
    return fscanf(output, "%9d%c", number, &after) >= 1 && isspace(after);
}

static void flip(Tiling half, int number, int row, int col)
{
    char *const upper = &half[row][col];
    char *const lower = &half[row + 1][col];
    const bool lies = upper[0] == 'L' && lower[0] == 'L';
    const bool stands = upper[0] == 'U' && upper[1] == 'U';
    if (!lies && !stands)
        reject("flip %d, at row %d, column %d: the square is %c%c over %c%c, not two dominoes",
               number, row, col, upper[0], upper[1], lower[0], lower[1]);
    upper[0] = lies ? 'U' : 'L';
    upper[1] = lies ? 'U' : 'R';
    lower[0] = lies ? 'D' : 'L';
    lower[1] = lies ? 'D' : 'R';
}

static void play_flips(FILE *output, Tiling half, int rows, int cols)
{
    int flips = 0;
    if (!read_number(output, &flips))
        reject("the output has to start with the number of flips");
    if (flips < 0 || flips > MAX_FLIPS)
        reject("the number of flips is %d, but has to be 0..%d", flips, MAX_FLIPS);
    for (int number = 1; number <= flips; number++) {
        int row = 0, col = 0;
        if (!read_number(output, &row) || !read_number(output, &col))
            reject("flip %d of %d is missing, or is not two whole numbers", number, flips);
        if (row < 1 || row >= rows || col < 1 || col >= cols)
            reject("flip %d, at row %d, column %d: the square is not on the floor", number, row,
                   col);
        flip(half, number, row, col);
    }
    char extra;
    if (fscanf(output, " %c", &extra) == 1)
        reject("the output goes on after its %d flips", flips);
}

int main(int argc, char **argv)
{
    if (argc != 4)
        return CANNOT_CHECK;
    FILE *const input = fopen(argv[1], "r");
    FILE *const output = fopen(argv[2], "r");
    static Tiling current, target;
    int rows, cols;
    if (!input || !output || fscanf(input, "%d %d", &rows, &cols) != 2 ||
        !read_tiling(input, current, rows) || !read_tiling(input, target, rows))
        return CANNOT_CHECK;
    play_flips(output, current, rows, cols);
    for (int row = 1; row <= rows; row++)
        for (int col = 1; col <= cols; col++)
            if (current[row][col] != target[row][col])
                reject("after the flips, row %d, column %d is %c, but the second tiling has %c",
                       row, col, current[row][col], target[row][col]);
    return ACCEPTED;
}
