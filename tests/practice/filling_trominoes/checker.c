/* checker INPUT OUTPUT ANSWER: exits with 0 if OUTPUT has a tiling for each board that ANSWER has
 * one for, and NO for the rest. Otherwise it says what is wrong, and exits with 1. */
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SIDE = 100, MAX_WORD = MAX_SIDE + 1 };
enum { ACCEPTED = 0, REJECTED = 1, CANNOT_CHECK = 3 };

typedef struct {
    int number, rows, cols;
} Case;

/* Cells that are joined by one letter, and the box around them. */
typedef struct {
    int cells;
    int top, bottom, left, right;
} Tile;

static char letters[MAX_SIDE + 2][MAX_SIDE + 2]; /* from 1, with zeros all round */

static void reject(Case board, const char *format, ...)
{
    printf("case %d, %d x %d: ", board.number, board.rows, board.cols);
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

static bool read_verdict(FILE *output, Case board)
{
    char word[MAX_WORD + 1];
    const int length = read_word(output, word);
    const bool is_yes = length == 3 && strcmp(word, "YES") == 0;
    const bool is_no = length == 2 && strcmp(word, "NO") == 0;
    if (!is_yes && !is_no)
        reject(board, "it has to start with YES or NO");
    return is_yes;
}

/* Whether the answer has a tiling, which is passed over. */
static bool read_answer(FILE *answer, Case board)
{
    char word[MAX_WORD + 1];
    read_word(answer, word);
    const bool is_yes = strcmp(word, "YES") == 0;
    if (!is_yes && strcmp(word, "NO") != 0)
        exit(CANNOT_CHECK);
    for (int row = 1; is_yes && row <= board.rows; row++)
        read_word(answer, word);
    return is_yes;
}

static void read_letters(FILE *output, Case board)
{
    memset(letters, 0, sizeof letters);
    for (int row = 1; row <= board.rows; row++) {
        char word[MAX_WORD + 1];
        if (read_word(output, word) != board.cols)
            reject(board, "row %d is not a word of %d letters", row, board.cols);
        for (int col = 1; col <= board.cols; col++) {
            letters[row][col] = word[col - 1];
            if (letters[row][col] < 'A' || letters[row][col] > 'Z')
                reject(board, "row %d, column %d is not a capital letter", row, col);
        }
    }
}

/* Moves this cell from the board to the tile, with all that the letter joins to it. */
static void lift(Tile *tile, char letter, int row, int col)
{
    if (letters[row][col] != letter)
        return;
    letters[row][col] = 0;
    tile->cells++;
    tile->bottom = row > tile->bottom ? row : tile->bottom;
    tile->left = col < tile->left ? col : tile->left;
    tile->right = col > tile->right ? col : tile->right;
    lift(tile, letter, row - 1, col);
    lift(tile, letter, row + 1, col);
    lift(tile, letter, row, col - 1);
    lift(tile, letter, row, col + 1);
}

static void check_tiles(Case board)
{
    for (int row = 1; row <= board.rows; row++)
        for (int col = 1; col <= board.cols; col++) {
            const char letter = letters[row][col];
            if (letter == 0)
                continue;
            Tile tile = {0, row, row, col, col};
            lift(&tile, letter, row, col);
            if (tile.cells != 3)
                reject(board, "the %c at row %d, column %d is in a group of %d, but a tile has 3",
                       letter, row, col, tile.cells);
            if (tile.top == tile.bottom || tile.left == tile.right)
                reject(board, "the %c at row %d, column %d is in a straight line, not an L", letter,
                       row, col);
        }
}

int main(int argc, char **argv)
{
    if (argc != 4)
        return CANNOT_CHECK;
    FILE *const input = fopen(argv[1], "r");
    FILE *const output = fopen(argv[2], "r");
    FILE *const answer = fopen(argv[3], "r");
    int cases;
    if (!input || !output || !answer || fscanf(input, "%d", &cases) != 1)
        return CANNOT_CHECK;
    Case board = {0, 0, 0};
    while (board.number < cases) {
        board.number++;
        if (fscanf(input, "%d %d", &board.rows, &board.cols) != 2)
            return CANNOT_CHECK;
        const bool says_yes = read_verdict(output, board);
        const bool has_tiling = read_answer(answer, board);
        if (has_tiling && !says_yes)
            reject(board, "NO, but there is a tiling");
        if (!says_yes)
            continue;
        read_letters(output, board);
        check_tiles(board);
        if (!has_tiling)
            return CANNOT_CHECK; /* the answer is wrong */
    }
    char extra;
    if (fscanf(output, " %c", &extra) == 1)
        reject(board, "the output goes on after this last case");
    return ACCEPTED;
}
