/* CSES 2423: cover an n x m board with L-trominoes, so that tiles that touch differ in letter.
 * Three blocks are enough for every board that has a tiling: 2 x 3, 3 x 2 and 5 x 9. Each kind
 * has letters of its own, so a cell's letter follows from its place. O(nm), the output's size. */
#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_CASES = 100, MAX_SIDE = 100 };

/* Two blocks of 2 x 3, and two of 3 x 2. Each pair can be repeated like wallpaper. */
static const char lying[4][4] = {"AAB", "ABB", "CCD", "CDD"};
static const char standing[3][5] = {"EEGG", "EFGH", "FFHH"};

/* The smallest board with two odd sides that has a tiling. */
static const char odd_block[5][10] = {"IIJJKKLLM", "INJOKPLMM", "NNQOOPPRR", "SQQTUUVRW",
                                      "SSTTUVVWW"};

/* On a strip of width 3, the two tiles at its end always fill a 3 x 2 block. */
static bool has_tiling(int rows, int cols)
{
    if (rows * cols % 3 != 0 || rows == 1 || cols == 1)
        return false;
    const bool is_strip = rows == 3 || cols == 3;
    return !is_strip || rows * cols % 2 == 0;
}

/* For a board that has a tiling, and whose width is a multiple of 3. An odd height starts with a
 * band of standing blocks. If the width is odd too, the odd block takes nine columns of that band
 * and of the two rows below it. */
static char letter_at(int rows, int cols, int row, int col)
{
    if (rows % 2 == 0)
        return lying[row % 4][col % 3];
    if (cols % 2 == 1 && row < 5 && col < 9)
        return odd_block[row][col];
    if (row < 3)
        return standing[row][(cols - 1 - col) % 4];
    return lying[(row - 3) % 4][col % 3];
}

/* If 3 divides only the height, rows and columns change places. */
static void print_tiling(int rows, int cols)
{
    char line[MAX_SIDE + 1] = "";
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            if (cols % 3 == 0)
                line[col] = letter_at(rows, cols, row, col);
            else
                line[col] = letter_at(cols, rows, col, row);
        }
        puts(line);
    }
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

int main(void)
{
    for (int cases = read_number("t", MAX_CASES); cases > 0; cases--) {
        const int rows = read_number("n", MAX_SIDE);
        const int cols = read_number("m", MAX_SIDE);
        if (has_tiling(rows, cols)) {
            puts("YES");
            print_tiling(rows, cols);
        } else {
            puts("NO");
        }
    }
    return 0;
}
