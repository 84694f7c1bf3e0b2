/* CEOI 2002, POJ 1038: the most 2 x 3 and 3 x 2 chips that fit on N rows of M cells, some bad.
 * A chip reaches up to two rows ahead, so the profile has a digit in base 3 for each column: the
 * rows that its chip has yet to cover. Few of the 3^M profiles can occur. So list the ways to fill
 * one row, once, and run down that list at every row. O(N 2.52^M). */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_PLATES = 5, MAX_ROWS = 150, MAX_COLS = 10 };
enum { ALL_PROFILES = 59049 };                  /* 3^MAX_COLS */
enum { MAX_PROFILES = 1123, MAX_MOVES = 5779 }; /* as many as 10 columns give */
enum { IMPOSSIBLE = -1000 };                    /* still negative after all 250 chips */

/* What one row holds of a chip. Each of its columns has one digit above the row, and one below. */
typedef struct {
    int width, above, below;
} Slice;

enum { SLICES = 5 };
static const Slice slices[SLICES] = {
    {2, 0, 2}, {2, 2, 1}, {2, 1, 0}, /* the three rows of a standing chip */
    {3, 0, 1}, {3, 1, 0},            /* the two rows of a lying one */
};

/* A way to fill a row: the profiles above and below it, the cells used, and the chips begun. */
typedef struct {
    int above, below, cells, chips;
} Move;

static Move moves[MAX_MOVES];
static int move_count;

/* The profiles are numbered from 1 as they turn up, so that their table is small. */
static short profile_numbers[ALL_PROFILES];
static short profile_count;

static int larger(int a, int b)
{
    return a > b ? a : b;
}

static int number_of(int profile)
{
    if (profile_numbers[profile] == 0) {
        profile_count++;
        profile_numbers[profile] = profile_count;
    }
    return profile_numbers[profile];
}

/* The new column is the lowest digit, and the lowest bit. */
static Move with_column(Move move, int above, int below, int is_used)
{
    move.above = 3 * move.above + above;
    move.below = 3 * move.below + below;
    move.cells = 2 * move.cells + is_used;
    return move;
}

static Move with_slice(Move move, Slice slice)
{
    for (int col = 0; col < slice.width; col++)
        move = with_column(move, slice.above, slice.below, 1);
    move.chips += slice.above == 0;
    return move;
}

/* Lists every way to finish this move with so many more columns. */
static void list_moves(Move move, int cols)
{
    if (cols == 0) {
        move.above = number_of(move.above);
        move.below = number_of(move.below);
        moves[move_count++] = move;
        return;
    }
    list_moves(with_column(move, 0, 0, 0), cols - 1); /* a cell may stay unused */
    for (int i = 0; i < SLICES; i++)
        if (slices[i].width <= cols)
            list_moves(with_slice(move, slices[i]), cols - slices[i].width);
}

/* For each profile, best holds the most chips begun so far. bad has a mask for each row. */
static int most_chips(int rows, int cols, const int *bad)
{
    static int best[2][MAX_PROFILES + 1];
    const Move empty = {0, 0, 0, 0};
    move_count = 0;
    list_moves(empty, cols);

    for (int profile = 1; profile <= profile_count; profile++)
        best[0][profile] = IMPOSSIBLE;
    best[0][number_of(0)] = 0;
    for (int row = 0; row < rows; row++) {
        const int *const above = best[row % 2];
        int *const below = best[(row + 1) % 2];
        for (int profile = 1; profile <= profile_count; profile++)
            below[profile] = IMPOSSIBLE;
        for (const Move *move = moves; move < moves + move_count; move++) {
            if (move->cells & bad[row])
                continue;
            below[move->below] = larger(below[move->below], above[move->above] + move->chips);
        }
    }
    return best[rows % 2][number_of(0)]; /* no chip may hang below the plate */
}

static int read_number(const char *name, int min, int max)
{
    int value;
    unsigned char after = ' ';
    const int scanned = scanf("%9d%c", &value, &after);
    if (scanned < 1 || !isspace(after) || value < min || value > max) {
        fprintf(stderr, "%s must be a whole number %d..%d\n", name, min, max);
        exit(1);
    }
    return value;
}

int main(void)
{
    const int plates = read_number("D", 1, MAX_PLATES);
    for (int plate = 0; plate < plates; plate++) {
        const int rows = read_number("N", 1, MAX_ROWS);
        const int cols = read_number("M", 1, MAX_COLS);
        const int bad_cells = read_number("K", 0, rows * cols);
        int bad[MAX_ROWS] = {0};
        for (int i = 0; i < bad_cells; i++) {
            const int row = read_number("x", 1, rows) - 1;
            const int col = read_number("y", 1, cols) - 1;
            bad[row] |= 1 << col;
        }
        printf("%d\n", most_chips(rows, cols, bad));
    }
    return 0;
}
