/* checker INPUT OUTPUT ANSWER: exits with 0 if OUTPUT places the most dominoes, and otherwise says
 * what is wrong and exits with 1. A placing is the largest exactly if it has no augmenting path,
 * and the ends of one say more than a count would. So ANSWER is not read. */
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SIDE = 100, MAX_WORD = MAX_SIDE + 1, MAX_DIGITS = 9, DIRECTIONS = 4 };
enum { ACCEPTED = 0, REJECTED = 1, CANNOT_CHECK = 3 };

/* Row r, column c, both from 1, is at r DOWN + c. There are zeros all round. */
enum { DOWN = MAX_SIDE + 2, CELLS = DOWN * DOWN };
static char given[CELLS], drawn[CELLS];
static bool is_seen[CELLS];

/* The halves of a domino, and the step from each to the other. */
static const char halves[] = "><v^";
static const char other_halves[] = "<>^v";
static const int steps[DIRECTIONS] = {1, -1, DOWN, -DOWN};

static void reject(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    vprintf(format, values);
    va_end(values);
    putchar('\n');
    exit(REJECTED);
}

/* Returns its length, which counts any NUL in it. At the end of the file that is 0. */
static int read_word(FILE *file, char word[MAX_WORD + 1])
{
    int start = 0, end = 0;
    word[0] = '\0';
    return fscanf(file, " %n%101s%n", &start, word, &end) == 1 ? end - start : 0;
}

static int read_count(FILE *output)
{
    char word[MAX_WORD + 1];
    const int length = read_word(output, word);
    if (length == 0 || length > MAX_DIGITS || (int)strspn(word, "0123456789") != length)
        reject("the output has to start with the number of dominoes");
    return atoi(word);
}

static void read_drawing(FILE *output, int rows, int cols)
{
    char word[MAX_WORD + 1];
    for (int row = 1; row <= rows; row++) {
        if (read_word(output, word) != cols)
            reject("row %d is not a word of %d cells", row, cols);
        const int legal = (int)strspn(word, ".#><v^");
        if (legal < cols)
            reject("row %d, column %d is not one of . # > < v ^", row, legal + 1);
        memcpy(&drawn[row * DOWN + 1], word, (size_t)cols);
    }
    if (read_word(output, word) > 0)
        reject("the output goes on after its %d rows", rows);
}

static int direction_of(int cell)
{
    return (int)(strchr(halves, drawn[cell]) - halves);
}

static int count_dominoes(void)
{
    int covered = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        if (drawn[cell] == given[cell])
            continue;
        if (given[cell] == '#' || drawn[cell] == '#')
            reject("row %d, column %d is %c, but the input has %c", cell / DOWN, cell % DOWN,
                   drawn[cell], given[cell]);
        const int direction = direction_of(cell);
        if (drawn[cell + steps[direction]] != other_halves[direction])
            reject("the %c at row %d, column %d does not point at a %c", drawn[cell], cell / DOWN,
                   cell % DOWN, other_halves[direction]);
        covered++;
    }
    return covered / 2;
}

/* An empty cell that a chain of dominoes leads to from this cell, or 0. */
static int end_of_chain(int cell)
{
    for (int i = 0; i < DIRECTIONS; i++) {
        const int next = cell + steps[i];
        if (given[next] != '.' || is_seen[next])
            continue;
        is_seen[next] = true;
        const int end = drawn[next] == '.' ? next : end_of_chain(next + steps[direction_of(next)]);
        if (end != 0)
            return end;
    }
    return 0;
}

static void check_largest(void)
{
    for (int cell = 0; cell < CELLS; cell++) {
        if (drawn[cell] != '.' || (cell / DOWN + cell % DOWN) % 2 == 1)
            continue;
        const int end = end_of_chain(cell);
        if (end != 0)
            reject("one more fits: shift the dominoes between the empty cells at row %d, column %d "
                   "and row %d, column %d",
                   cell / DOWN, cell % DOWN, end / DOWN, end % DOWN);
    }
}

int main(int argc, char **argv)
{
    if (argc != 4)
        return CANNOT_CHECK;
    FILE *const input = fopen(argv[1], "r");
    FILE *const output = fopen(argv[2], "r");
    int rows, cols;
    if (!input || !output || fscanf(input, "%d %d", &rows, &cols) != 2)
        return CANNOT_CHECK;
    for (int row = 1; row <= rows; row++)
        if (fscanf(input, "%100s", &given[row * DOWN + 1]) != 1)
            return CANNOT_CHECK;
    const int claimed = read_count(output);
    read_drawing(output, rows, cols);
    const int dominoes = count_dominoes();
    if (dominoes != claimed)
        reject("the count is %d, but the drawing has %d", claimed, dominoes);
    check_largest();
    return ACCEPTED;
}
