/* Draws rows of tiled boards under captions, as box-drawing text or as SVG. */
#include "../../tests/tromino/trominoes.h"
#include <stdio.h>
#include <string.h>

enum { MAX_SHOWN = 36 };

/* Boards of one size. Past MAX_SHOWN, found goes on counting. */
typedef struct {
    char caption[128];
    int found;
    Board boards[MAX_SHOWN];
} Gallery;

static int shown(const Gallery *gallery)
{
    return gallery->found < MAX_SHOWN ? gallery->found : MAX_SHOWN;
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

/* Even lines run along the top of a row, and odd lines through it. */
static void put_line(const Board *board, int line, int inner, bool coloured)
{
    static const char *const junctions[] = {" ", "╵", "╷", "│", "╴", "┘", "┐", "┤",
                                            "╶", "└", "┌", "├", "─", "┴", "┬", "┼"};
    const int row = line / 2;
    for (int col = 0; col <= board->cols; col++) {
        const int colour = coloured ? colour_at(board, row, col) : -1;
        const bool wall_left = !joined(board, row, col, 0, -1),
                   wall_above = !joined(board, row, col, -1, 0);
        if (line % 2 == 0)
            put_text(junctions[!joined(board, row - 1, col, 0, -1) + 2 * wall_left +
                               4 * !joined(board, row, col - 1, -1, 0) + 8 * wall_above],
                     1, -1);
        else
            put_text(wall_left ? "│" : " ", 1, wall_left ? -1 : colour);
        if (col == board->cols)
            break;
        if (line % 2 == 0)
            put_text(wall_above ? "─" : " ", inner, wall_above ? -1 : colour);
        else if (tile_at(board, row, col) == HOLE)
            put_text("█", inner, -1);
        else {
            char middle[] = "   ";
            middle[inner / 2] = " ABCD"[1 + kind_at_bend(board, row, col)];
            middle[inner] = '\0';
            put_text(middle, 1, colour);
        }
    }
}

static void render_text(const Gallery *gallery, int columns, bool coloured)
{
    const Board *const boards = gallery->boards;
    const int inner = 4 * boards->cols < columns ? 3 : 1, width = (inner + 1) * boards->cols + 1;
    const int across = width < columns ? (columns + 2) / (width + 2) : 1;
    puts(gallery->caption);
    for (int first = 0; first < shown(gallery); first += across)
        for (int line = 0; line <= 2 * boards->rows; line++)
            for (int i = first; i < first + across && i < shown(gallery); i++) {
                put_line(&boards[i], line, inner, coloured);
                fputs(i + 1 < first + across && i + 1 < shown(gallery) ? "  " : "\n", stdout);
            }
}

/* ---- SVG. It has no background, so every colour has to show on light and on dark. ---- */

enum { CELL = 28, GAP = 20, CAPTION = 30, PAGE = 700 };
#define GREY "#7a7f87"

/* A rounded bar over each two joined cells; two bars make a tromino. */
static void put_svg_board(const Board *board, int x, int y)
{
    static const char *const fills[] = {"#56b4e9", "#f0a830", "#3fbf94", "#e08fbd"};
    printf("<g transform=\"translate(%d %d)\">\n", x, y);
    printf("<path d=\"M-2-2H%dV%dH-2z\" fill=\"none\" stroke=\"" GREY "\"/>\n",
           board->cols * CELL + 2, board->rows * CELL + 2);
    for (int row = 0; row < board->rows; row++)
        for (int col = 0; col < board->cols; col++) {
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
        const int step = gallery->boards->cols * CELL + GAP, across = larger(1, PAGE / step);
        if (draw)
            printf("<text x=\"%d\" y=\"%d\" fill=\"" GREY "\">%s</text>\n", GAP / 2 - 2, y + 18,
                   gallery->caption);
        *width = larger(*width, 8 * (int)strlen(gallery->caption) + GAP);
        y += CAPTION;
        for (int i = 0; i < shown(gallery); i++) {
            if (draw)
                put_svg_board(&gallery->boards[i], GAP / 2 + i % across * step, y);
            *width = larger(*width, (i % across + 1) * step);
            if ((i + 1) % across == 0 || i + 1 == shown(gallery))
                y += gallery->boards->rows * CELL + GAP;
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
