/* draw text|colour|svg COLUMNS PROBLEM ARGS...
 * Finds the tilings that draw.sh shows. */
#include "../../tests/domino_grid/dominoes.h"
#include "render.h"
#include <inttypes.h>
#include <stdlib.h>

enum { MAX_DRAWN_K = 5, MAX_DRAWN_SIDE = 1 << MAX_DRAWN_K, MAX_STEPPED_SIDE = 6 };

static Gallery galleries[2];

static int argument(const char *text, const char *name, int min, int max)
{
    char *end;
    const long value = strtol(text, &end, 10);
    if (end == text || *end != '\0' || value < min || value > max) {
        fprintf(stderr, "draw.sh: to be drawn, %s must be a whole number %d..%d\n", name, min, max);
        exit(2);
    }
    return (int)value;
}

/* Returns whether the gallery could still change. */
static bool hang(Gallery *gallery, const Board *board)
{
    if (gallery->found < MAX_SHOWN)
        gallery->boards[gallery->found] = *board;
    return ++gallery->found <= MAX_SHOWN;
}

static bool hang_any(const Board *board)
{
    return hang(galleries, board);
}

static bool hang_by_symmetry(const Board *board)
{
    hang(&galleries[is_symmetric(board)], board);
    return galleries[0].found <= MAX_SHOWN || galleries[1].found <= MAX_SHOWN;
}

static void write_caption(Gallery *gallery, const Board *board, const char *sort)
{
    const bool more = gallery->found > MAX_SHOWN;
    snprintf(
        gallery->caption, sizeof gallery->caption, "%d x %d: %s%d %stiling%s%s", board->rows,
        board->cols, more ? "the first " : "", shown(gallery), sort, gallery->found == 1 ? "" : "s",
        more                            ? "; there are more"
        : board->rows * board->cols % 2 ? ", since dominoes cannot cover an odd number of cells"
                                        : "");
}

static void tromino(char **words)
{
    const int k = argument(words[0], "K", 1, MAX_DRAWN_K), side = 1 << k;
    const int x = argument(words[1], "x", 0, side - 1), y = argument(words[2], "y", 0, side - 1);
    Board board;
    uint64_t v[4];
    lay_trominoes(&board, k, x, y);
    count_kinds(&board, v);
    hang_any(&board);
    snprintf(galleries->caption, sizeof galleries->caption,
             "Hole (%d, %d): A, B, C, D = (%" PRIu64 ", %" PRIu64 ", %" PRIu64 ", %" PRIu64 ")", x,
             y, v[0], v[1], v[2], v[3]);
}

static void asymtiling(char **words)
{
    Board board = {.rows = 2, .cols = argument(words[0], "n", 1, MAX_DRAWN_SIDE)};
    lay_dominoes(&board, 0, hang_by_symmetry);
    write_caption(&galleries[0], &board, "asymmetric ");
    write_caption(&galleries[1], &board, "symmetric ");
}

static void domino_grid(char **words)
{
    Board board = {.rows = argument(words[0], "N", 1, MAX_DRAWN_SIDE)};
    board.cols = argument(words[1], "M", 1, MAX_DRAWN_SIDE);
    if (board.rows * board.cols % 2 == 0) /* or the search would take for ever to find nothing */
        lay_dominoes(&board, 0, hang_any);
    write_caption(galleries, &board, "");
}

/* The dominoes of a tiling that start before this cell. They are numbered in reading order. */
static Board laid_before(const Board *tiling, int cell)
{
    Board board = {.rows = tiling->rows, .cols = tiling->cols};
    for (int i = 0; i < cell; i++)
        board.tiles = larger(board.tiles, tile_at(tiling, i / board.cols, i % board.cols));
    for (int row = 0; row < board.rows; row++)
        for (int col = 0; col < board.cols; col++)
            if (tiling->cell[row][col] <= board.tiles)
                board.cell[row][col] = tiling->cell[row][col];
    return board;
}

/* The mask at this cell, with bit 0 on the right, and the move that the tiling makes there. */
static Step step_at(const Board *tiling, const Board *laid, int cell)
{
    const int cols = tiling->cols;
    Step step = {.move = "stand"};
    for (int bit = 0; bit < cols; bit++) {
        const bool covered = tile_at(laid, (cell + bit) / cols, (cell + bit) % cols) != FREE;
        step.mask[cols - 1 - bit] = covered ? '1' : '0';
    }
    if (step.mask[cols - 1] == '1')
        step.move = "step";
    else if (joined(tiling, cell / cols, cell % cols, 0, 1))
        step.move = "lay";
    return step;
}

static void profile(char **words)
{
    Board empty = {.rows = argument(words[0], "N", 1, MAX_STEPPED_SIDE)};
    empty.cols = argument(words[1], "M", 2, MAX_STEPPED_SIDE);
    lay_dominoes(&empty, 0, hang_any);
    if (galleries->found == 0) {
        write_caption(galleries, &empty, "");
        return;
    }
    const Board tiling = galleries->boards[argument(words[2], "i", 1, shown(galleries)) - 1];
    galleries->has_steps = true;
    galleries->found = tiling.rows * tiling.cols;
    for (int cell = 0; cell < galleries->found; cell++) {
        galleries->boards[cell] = laid_before(&tiling, cell);
        galleries->steps[cell] = step_at(&tiling, &galleries->boards[cell], cell);
    }
    snprintf(galleries->caption, sizeof galleries->caption,
             "%d x %d: the profile's bits at each cell, its mask, and the move", tiling.rows,
             tiling.cols);
}

int main(int argc, char **argv)
{
    if (argc == 7 && strcmp(argv[3], "tromino") == 0)
        tromino(argv + 4);
    else if (argc == 5 && strcmp(argv[3], "asymtiling") == 0)
        asymtiling(argv + 4);
    else if (argc == 6 && strcmp(argv[3], "domino_grid") == 0)
        domino_grid(argv + 4);
    else if (argc == 7 && strcmp(argv[3], "profile") == 0)
        profile(argv + 4);
    else {
        fputs("draw.sh: expected tromino K x y, asymtiling n, domino_grid N M or profile N M i\n",
              stderr);
        return 2;
    }
    const int count = galleries[1].caption[0] ? 2 : 1;
    if (strcmp(argv[1], "svg") == 0)
        render_svg(galleries, count);
    else
        for (int i = 0; i < count; i++)
            render_text(&galleries[i], argument(argv[2], "COLUMNS", 1, 99999),
                        strcmp(argv[1], "colour") == 0);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fputs("draw.sh: cannot write the output\n", stderr);
        return 1;
    }
    return 0;
}
