/* Codeforces 778D: turn one domino tiling into another by flips of 2 x 2 squares.
 * A tiling gives each corner of the grid a height, and a flip moves one corner's height by 4. So
 * move each corner to its target, after the neighbours that are in its way. No flip is wasted:
 * the answer is a shortest one, of at most 20,825 flips. O(nm + flips). */
#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SIDE = 50, MAX_FLIPS = 20825, DIRECTIONS = 4, FLIP = 4 };

/* Cells count from 1. Corner (row, col) is at the bottom right of that cell, so it is the centre
 * of the flip that has the same name. */
typedef struct {
    char half[MAX_SIDE + 2][MAX_SIDE + 2]; /* L, R, U or D; 0 off the floor */
    int height[MAX_SIDE + 1][MAX_SIDE + 1];
} Tiling;

static Tiling current, target;

static const int row_steps[DIRECTIONS] = {-1, 0, 0, 1};
static const int col_steps[DIRECTIONS] = {0, -1, 1, 0};

/* The flips so far, as they will be printed. */
static char text[MAX_FLIPS * sizeof "49 49"];
static size_t text_length;
static int flips;

/* A step along an edge climbs 1 if the black cell is on its left, and falls 1 if the white one is.
 * A step across a domino goes 3 the other way. */
static int climb(int left_row, int left_col, bool crosses_domino)
{
    const int with_black_on_left = crosses_domino ? -3 : 1;
    return (left_row + left_col) % 2 == 0 ? with_black_on_left : -with_black_on_left;
}

/* Walks down the left wall, and from there along each line to the right. */
static void find_heights(Tiling *tiling, int rows, int cols)
{
    for (int row = 1; row <= rows; row++) {
        int *const line = tiling->height[row];
        line[0] = tiling->height[row - 1][0] + climb(row, 1, false);
        for (int col = 1; col <= cols; col++)
            line[col] = line[col - 1] + climb(row, col, tiling->half[row][col] == 'U');
    }
    for (int col = 1; col <= cols; col++)
        tiling->height[0][col] = tiling->height[0][col - 1] + climb(0, col, false);
}

/* For 1..99. printf would take most of the program's time. */
static void write_number(int number, char after)
{
    if (number >= 10)
        text[text_length++] = (char)('0' + number / 10);
    text[text_length++] = (char)('0' + number % 10);
    text[text_length++] = after;
}

/* Flips a corner that is short of its target, up for a sign of 1 and down for -1. It can go up
 * only when all its neighbours are higher. A lower one is short of its own target too, so it is
 * not on the wall, and flipping it first wastes nothing. */
static void flip(int row, int col, int sign)
{
    for (int i = 0; i < DIRECTIONS; i++) {
        const int next_row = row + row_steps[i];
        const int next_col = col + col_steps[i];
        if (sign * current.height[next_row][next_col] < sign * current.height[row][col])
            flip(next_row, next_col, sign);
    }
    current.height[row][col] += sign * FLIP;
    write_number(row, ' ');
    write_number(col, '\n');
    flips++;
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

static bool is_whole(const Tiling *tiling, int row, int col)
{
    switch (tiling->half[row][col]) {
    case 'L':
        return tiling->half[row][col + 1] == 'R';
    case 'R':
        return tiling->half[row][col - 1] == 'L';
    case 'U':
        return tiling->half[row + 1][col] == 'D';
    default:
        return tiling->half[row - 1][col] == 'U';
    }
}

static void read_tiling(Tiling *tiling, const char *name, int rows, int cols)
{
    for (int row = 1; row <= rows; row++) {
        char word[MAX_SIDE + 2]; /* with room to notice a row that is too long */
        const int scanned = scanf("%51s", word);
        if (scanned < 1 || (int)strspn(word, "LRUD") != cols || word[cols] != '\0') {
            fprintf(stderr, "%s tiling: row %d must have %d letters of LRUD\n", name, row, cols);
            exit(1);
        }
        memcpy(&tiling->half[row][1], word, (size_t)cols);
    }
    for (int row = 1; row <= rows; row++)
        for (int col = 1; col <= cols; col++)
            if (!is_whole(tiling, row, col)) {
                fprintf(stderr, "%s tiling: row %d, column %d has no other half\n", name, row, col);
                exit(1);
            }
}

int main(void)
{
    const int rows = read_number("n", MAX_SIDE);
    const int cols = read_number("m", MAX_SIDE);
    read_tiling(&current, "first", rows, cols);
    read_tiling(&target, "second", rows, cols);
    find_heights(&current, rows, cols);
    find_heights(&target, rows, cols);

    for (int row = 1; row < rows; row++)
        for (int col = 1; col < cols; col++) {
            while (current.height[row][col] < target.height[row][col])
                flip(row, col, 1);
            while (current.height[row][col] > target.height[row][col])
                flip(row, col, -1);
        }
    printf("%d\n", flips);
    fwrite(text, 1, text_length, stdout);
    return 0;
}
