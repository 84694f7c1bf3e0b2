/* Draws rows of tiled boards under captions, as box-drawing text or as SVG. */
#include "../../tests/tromino/trominoes.h"
#include <stdio.h>
#include <string.h>

enum { MAX_SHOWN = 36, NO_PROFILE = -1 };

/* What stands under a board that shows the profile. */
typedef struct {
    char mask[MAX_SIDE + 1];
    const char *move;
} Step;

/* Boards of one size. Past MAX_SHOWN, found goes on counting. */
typedef struct {
    char caption[128];
    int found;
    Board boards[MAX_SHOWN];
    bool has_steps; /* board i then shows the profile that starts at cell i */
    Step steps[MAX_SHOWN];
} Gallery;

static int shown(const Gallery *gallery)
{
    return gallery->found < MAX_SHOWN ? gallery->found : MAX_SHOWN;
}

static bool is_on_board(const Board *board, int row, int col)
{
    return row >= 0 && row < board->rows && col >= 0 && col < board->cols;
}

/* Which bit of the profile a cell of board i is, or NO_PROFILE. */
static int bit_at(const Gallery *gallery, int i, int row, int col)
{
    const int cols = gallery->boards[i].cols;
    const int bit = row * cols + col - i;
    return gallery->has_steps && bit >= 0 && bit < cols ? bit : NO_PROFILE;
}

/* Steps stand in the places of their cells, if the page has room for that. */
static int boards_across(const Gallery *gallery, int room)
{
    const int cols = gallery->boards->cols;
    return gallery->has_steps && cols < room ? cols : room;
}

/* Which of four colours a cell gets: a tromino's kind, or whether a domino stands. */
static int colour_at(const Board *board, int row, int col)
{
    for (int down = -1; down <= 1; down++)
        for (int right = -1; right <= 1; right++) {
            const int kind = kind_at_bend(board, row + down, col + right);
            if (kind >= 0 && joined(board, row, col, down, right))
                return kind;
        }
    return joined(board, row, col, 1, 0) || joined(board, row, col, -1, 0);
}

/* ---- Text. A cell is `inner` characters wide and one line high, between walls. ---- */

static void put_text(const char *text, int times, int colour)
{
    static const int backgrounds[] = {117, 215, 115, 218};
    if (colour >= 0)
        printf("\033[38;5;16;48;5;%dm", backgrounds[colour]);
    while (times-- > 0)
        fputs(text, stdout);
    if (colour >= 0)
        fputs("\033[0m", stdout);
}

/* A cell shows its bit of the profile, or at a tromino's bend the kind. A free one is shaded. */
static void put_cell(const Board *board, int row, int col, int bit, int inner, int colour)
{
    if (tile_at(board, row, col) == HOLE) {
        put_text("█", inner, -1);
        return;
    }
    const bool is_free = tile_at(board, row, col) == FREE;
    const char *const blank = is_free ? "░" : " ";
    char mark[] = " ";
    if (bit != NO_PROFILE)
        mark[0] = "0123456789"[bit];
    else if (!is_free)
        mark[0] = " ABCD"[1 + kind_at_bend(board, row, col)];
    const char *const margin = inner == 1 ? "" : blank;
    char text[16];
    snprintf(text, sizeof text, "%s%s%s", margin, mark[0] == ' ' ? blank : mark, margin);
    put_text(text, 1, colour);
}

/* Whether a line runs between a cell and the one so many steps down and right. */
static bool has_wall(const Board *board, int row, int col, int down, int right)
{
    const bool inside = is_on_board(board, row, col);
    return inside != is_on_board(board, row + down, col + right) ||
           !joined(board, row, col, down, right);
}

/* Even lines run along the top of a row, and odd lines through it. */
static void put_line(const Gallery *gallery, int i, int line, int inner, bool coloured)
{
    const Board *const board = &gallery->boards[i];
    static const char *const junctions[] = {" ", "╵", "╷", "│", "╴", "┘", "┐", "┤",
                                            "╶", "└", "┌", "├", "─", "┴", "┬", "┼"};
    const int row = line / 2;
    for (int col = 0; col <= board->cols; col++) {
        const bool is_free = tile_at(board, row, col) == FREE;
        const int colour = coloured && !is_free ? colour_at(board, row, col) : -1;
        const bool wall_left = has_wall(board, row, col, 0, -1),
                   wall_above = has_wall(board, row, col, -1, 0);
        if (line % 2 == 0)
            put_text(junctions[has_wall(board, row - 1, col, 0, -1) + 2 * wall_left +
                               4 * has_wall(board, row, col - 1, -1, 0) + 8 * wall_above],
                     1, -1);
        else
            put_text(wall_left ? "│" : " ", 1, wall_left ? -1 : colour);
        if (col == board->cols)
            break;
        if (line % 2 == 0)
            put_text(wall_above ? "─" : " ", inner, wall_above ? -1 : colour);
        else
            put_cell(board, row, col, bit_at(gallery, i, row, col), inner, colour);
    }
}

/* The masks of the boards from first up to end, and under them the moves. */
static void put_steps(const Gallery *gallery, int first, int end, int pitch)
{
    for (int i = first; i < end; i++)
        printf("%-*s", i + 1 < end ? pitch : 0, gallery->steps[i].mask);
    putchar('\n');
    for (int i = first; i < end; i++)
        printf("%-*s", i + 1 < end ? pitch : 0, gallery->steps[i].move);
    putchar('\n');
}

static void render_text(const Gallery *gallery, int columns, bool coloured)
{
    const Board *const boards = gallery->boards;
    const int inner = 4 * boards->cols < columns ? 3 : 1, width = (inner + 1) * boards->cols + 1;
    const int across = boards_across(gallery, width < columns ? (columns + 2) / (width + 2) : 1);
    puts(gallery->caption);
    for (int first = 0; first < shown(gallery); first += across) {
        const int end = first + across < shown(gallery) ? first + across : shown(gallery);
        for (int line = 0; line <= 2 * boards->rows; line++)
            for (int i = first; i < end; i++) {
                put_line(gallery, i, line, inner, coloured);
                fputs(i + 1 < end ? "  " : "\n", stdout);
            }
        if (gallery->has_steps)
            put_steps(gallery, first, end, width + 2);
    }
}

/* ---- SVG. It has no background, so every colour has to show on light and on dark. ---- */

enum { CELL = 28, GAP = 20, CAPTION = 30, STEP_LINE = 22, PAGE = 700 };
#define GREY "#7a7f87"
#define RED "#e5484d"

/* Frames the profile's cells and numbers their bits. The mask and the move go underneath. */
static void put_svg_step(const Gallery *gallery, int i)
{
    const Board *const board = &gallery->boards[i];
    for (int row = 0; row < board->rows; row++)
        for (int col = 0; col < board->cols; col++) {
            const int bit = bit_at(gallery, i, row, col);
            if (bit == NO_PROFILE)
                continue;
            printf("<path d=\"M%d %dh%dv%dh-%dz\" fill=\"none\" stroke=\"" RED
                   "\" stroke-width=\"2\"/>\n",
                   col * CELL, row * CELL, CELL, CELL, CELL);
            printf("<text x=\"%d\" y=\"%d\" text-anchor=\"middle\" fill=\"%s\">%d</text>\n",
                   col * CELL + CELL / 2, row * CELL + CELL / 2 + 5,
                   tile_at(board, row, col) == FREE ? GREY : "#111", bit);
        }
    const int baseline = board->rows * CELL + STEP_LINE;
    printf("<text x=\"0\" y=\"%d\" font-family=\"monospace\" font-weight=\"bold\" fill=\"" RED
           "\">%s</text>\n",
           baseline, gallery->steps[i].mask);
    printf("<text x=\"%d\" y=\"%d\" text-anchor=\"end\" fill=\"" GREY "\">%s</text>\n",
           board->cols * CELL, baseline, gallery->steps[i].move);
}

/* A rounded bar over each two joined cells; two bars make a tromino. */
static void put_svg_board(const Gallery *gallery, int i, int x, int y)
{
    const Board *const board = &gallery->boards[i];
    static const char *const fills[] = {"#56b4e9", "#f0a830", "#3fbf94", "#e08fbd"};
    printf("<g transform=\"translate(%d %d)\">\n", x, y);
    printf("<path d=\"M-2-2H%dV%dH-2z\" fill=\"none\" stroke=\"" GREY "\"/>\n",
           board->cols * CELL + 2, board->rows * CELL + 2);
    for (int row = 0; row < board->rows; row++)
        for (int col = 0; col < board->cols; col++) {
            if (tile_at(board, row, col) == FREE)
                continue;
            const int left = col * CELL, top = row * CELL, kind = kind_at_bend(board, row, col);
            for (int down = 0; down < 2; down++)
                if (joined(board, row, col, down, 1 - down))
                    printf("<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"4\" "
                           "fill=\"%s\"/>\n",
                           left + 2, top + 2, (2 - down) * CELL - 4, (1 + down) * CELL - 4,
                           fills[colour_at(board, row, col)]);
            if (kind >= 0)
                printf("<text x=\"%d\" y=\"%d\" text-anchor=\"middle\" fill=\"#111\">%c</text>\n",
                       left + CELL / 2, top + CELL / 2 + 5, 'A' + kind);
            if (tile_at(board, row, col) == HOLE)
                printf("<circle cx=\"%d\" cy=\"%d\" r=\"8\" fill=\"" GREY "\"/>\n", left + CELL / 2,
                       top + CELL / 2);
        }
    if (gallery->has_steps)
        put_svg_step(gallery, i);
    puts("</g>");
}

static int larger(int a, int b)
{
    return a > b ? a : b;
}

/* Returns the height and widens *width. The page is measured by a first pass that draws nothing. */
static int lay_out_svg(const Gallery *galleries, int count, int *width, bool draw)
{
    int y = 0;
    for (const Gallery *gallery = galleries; gallery < galleries + count; gallery++) {
        const int step = gallery->boards->cols * CELL + GAP;
        const int across = boards_across(gallery, larger(1, PAGE / step));
        if (draw)
            printf("<text x=\"%d\" y=\"%d\" fill=\"" GREY "\">%s</text>\n", GAP / 2 - 2, y + 18,
                   gallery->caption);
        *width = larger(*width, 8 * (int)strlen(gallery->caption) + GAP);
        y += CAPTION;
        for (int i = 0; i < shown(gallery); i++) {
            if (draw)
                put_svg_board(gallery, i, GAP / 2 + i % across * step, y);
            *width = larger(*width, (i % across + 1) * step);
            if ((i + 1) % across == 0 || i + 1 == shown(gallery))
                y += gallery->boards->rows * CELL + GAP + (gallery->has_steps ? STEP_LINE : 0);
        }
    }
    return y;
}

static void render_svg(const Gallery *galleries, int count)
{
    int width = 0;
    const int height = lay_out_svg(galleries, count, &width, false);
    printf(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" viewBox=\"0 0 %d %d\""
        " font-family=\"sans-serif\" font-size=\"14\">\n<title>%s</title>\n",
        width, height, width, height, galleries->caption);
    lay_out_svg(galleries, count, &width, true);
    puts("</svg>");
}
