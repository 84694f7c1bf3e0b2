/* Knows no blocks and no rule for NO. It cuts a board in two if both parts have tilings, and
 * otherwise searches. Only boards with a side of at most 5 come to that. Letters are greedy. */
#include <assert.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { MAX_SIDE = 100, MAX_SEARCHED = 5, TURNS = 4 };
enum { UNKNOWN, NO, YES };

typedef struct {
    int row, col;
} Cell;

/* A part of the board. If it is turned, its rows are the board's columns. */
typedef struct {
    int top, left, rows, cols;
    bool is_turned;
} Part;

static char letters[MAX_SIDE + 2][MAX_SIDE + 2]; /* from 1, with zeros all round */
static char verdicts[MAX_SIDE + 1][MAX_SIDE + 1];

/* The search's dead ends: by the cell, and by which cells from that one on are covered. */
static bool is_dead[MAX_SIDE * MAX_SEARCHED][1 << (MAX_SEARCHED + 2)];

static const Cell shapes[TURNS][3] = {{{0, 0}, {0, 1}, {1, 0}},
                                      {{0, 0}, {0, 1}, {1, 1}},
                                      {{0, 0}, {1, 0}, {1, 1}},
                                      {{0, 0}, {1, -1}, {1, 0}}};

static Part turned(Part part)
{
    return (Part){part.left, part.top, part.cols, part.rows, !part.is_turned};
}

/* Gives a tile the first letter that none of its neighbours has. */
static void draw_tile(Part part, int cell, const Cell shape[3])
{
    char *places[3];
    bool is_used['Z' + 1] = {false};
    for (int i = 0; i < 3; i++) {
        const int down = part.top + cell / part.cols + shape[i].row;
        const int along = part.left + cell % part.cols + shape[i].col;
        const int row = part.is_turned ? along : down;
        const int col = part.is_turned ? down : along;
        places[i] = &letters[row][col];
        is_used[(int)letters[row - 1][col]] = is_used[(int)letters[row + 1][col]] = true;
        is_used[(int)letters[row][col - 1]] = is_used[(int)letters[row][col + 1]] = true;
    }
    char letter = 'A';
    while (is_used[(int)letter])
        letter++;
    *places[0] = *places[1] = *places[2] = letter;
}

/* The tile's cells, as bits from this cell on; or 0 if it leaves the part. */
static unsigned bits_of(Part part, int cell, const Cell shape[3])
{
    unsigned bits = 0;
    for (int i = 0; i < 3; i++) {
        const int col = cell % part.cols + shape[i].col;
        if (col < 0 || col >= part.cols || cell / part.cols + shape[i].row >= part.rows)
            return 0;
        bits |= 1U << (shape[i].row * part.cols + shape[i].col);
    }
    return bits;
}

static bool search_from(Part part, int cell, unsigned covered, bool draws)
{
    if (cell == part.rows * part.cols)
        return true;
    if (covered & 1)
        return search_from(part, cell + 1, covered >> 1, draws);
    for (int turn = 0; turn < TURNS && !is_dead[cell][covered]; turn++) {
        const unsigned bits = bits_of(part, cell, shapes[turn]);
        if (bits != 0 && (bits & covered) == 0 && search_from(part, cell, covered | bits, draws)) {
            if (draws)
                draw_tile(part, cell, shapes[turn]);
            return true;
        }
    }
    is_dead[cell][covered] = true;
    return false;
}

static bool search(Part part, bool draws)
{
    if (part.cols > part.rows)
        part = turned(part);
    assert(part.cols <= MAX_SEARCHED);
    memset(is_dead, 0, (size_t)(part.rows * part.cols) * sizeof is_dead[0]);
    return search_from(part, 0, 0, draws);
}

static bool has_tiling(int rows, int cols);

/* The fewest rows that can be cut off, or 0. */
static int find_cut(int rows, int cols)
{
    for (int cut = 1; cut <= rows / 2; cut++)
        if (has_tiling(cut, cols) && has_tiling(rows - cut, cols))
            return cut;
    return 0;
}

static bool has_tiling(int rows, int cols)
{
    if (rows * cols % 3 != 0)
        return false;
    if (verdicts[rows][cols] == UNKNOWN) {
        const Part whole = {1, 1, rows, cols, false};
        const bool found = find_cut(rows, cols) || find_cut(cols, rows) || search(whole, false);
        verdicts[rows][cols] = found ? YES : NO;
    }
    return verdicts[rows][cols] == YES;
}

static void draw(Part part)
{
    if (find_cut(part.rows, part.cols) == 0)
        part = turned(part);
    const int cut = find_cut(part.rows, part.cols);
    if (cut == 0) {
        search(part, true);
        return;
    }
    draw((Part){part.top, part.left, cut, part.cols, part.is_turned});
    draw((Part){part.top + cut, part.left, part.rows - cut, part.cols, part.is_turned});
}

int main(void)
{
    int cases, rows, cols;
    if (scanf("%d", &cases) != 1)
        return 1;
    for (; cases > 0; cases--) {
        if (scanf("%d %d", &rows, &cols) != 2)
            return 1;
        puts(has_tiling(rows, cols) ? "YES" : "NO");
        if (!has_tiling(rows, cols))
            continue;
        memset(letters, 0, sizeof letters);
        draw((Part){1, 1, rows, cols, false});
        for (int row = 1; row <= rows; row++)
            puts(&letters[row][1]);
    }
    return 0;
}
