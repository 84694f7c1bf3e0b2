/* tilings text|colour|svg COLUMNS
 * Draws the tilings that polyomino shows. It reads their rows, with a blank line between two. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_CELLS = 1000000, HOLE = 0, OUTSIDE = -1, COLOURS = 7 };

/* The cells of one piece share a positive number. There are no rows if there is no tiling. */
typedef struct {
    int rows, cols, pieces;
    int cell[MAX_CELLS];
    char letter[MAX_CELLS + 1]; /* of each piece that lies in several parts, or else 0 */
} Tiling;

static int piece_at(const Tiling *tiling, int row, int col)
{
    const bool is_inside = row >= 0 && row < tiling->rows && col >= 0 && col < tiling->cols;
    return is_inside ? tiling->cell[row * tiling->cols + col] : OUTSIDE;
}

static bool joined(const Tiling *tiling, int row, int col, int down, int right)
{
    return piece_at(tiling, row, col) == piece_at(tiling, row + down, col + right);
}

static void visit_part(const Tiling *tiling, bool *is_visited, int piece, int row, int col)
{
    if (piece_at(tiling, row, col) != piece || is_visited[row * tiling->cols + col])
        return;
    is_visited[row * tiling->cols + col] = true;
    for (int step = -1; step <= 1; step += 2) {
        visit_part(tiling, is_visited, piece, row + step, col);
        visit_part(tiling, is_visited, piece, row, col + step);
    }
}

/* The pieces are numbered in reading order, so a part with an old number is not a first one. */
static void give_letters(Tiling *tiling)
{
    static bool is_visited[MAX_CELLS];
    const int cells = tiling->rows * tiling->cols;
    int letters = 0;
    memset(is_visited, 0, (size_t)cells * sizeof *is_visited);
    memset(tiling->letter, 0, (size_t)cells + 1);
    for (int i = 0; i < cells; i++) {
        const int piece = tiling->cell[i];
        if (piece == HOLE || is_visited[i])
            continue;
        if (piece > tiling->pieces) {
            tiling->pieces = piece;
        } else if (!tiling->letter[piece]) {
            tiling->letter[piece] = (char)('A' + letters % 26);
            letters++;
        }
        visit_part(tiling, is_visited, piece, i / tiling->cols, i % tiling->cols);
    }
}

/* Reads the tiling that the text starts with, or the word none. Gives the text after it. */
static const char *read_tiling(Tiling *tiling, const char *text)
{
    int cells = 0;
    tiling->rows = tiling->pieces = 0;
    while (*text >= '0' && *text <= '9' && cells < MAX_CELLS) {
        char *end;
        tiling->cell[cells++] = (int)strtol(text, &end, 10);
        tiling->rows += *end == '\n';
        text = end + 1;
    }
    tiling->cols = tiling->rows > 0 ? cells / tiling->rows : 0;
    give_letters(tiling);
    text += strcspn(text, "\n");
    return text + strspn(text, "\n");
}

static void put_caption(const Tiling *tiling)
{
    if (tiling->rows == 0)
        printf("No tiling");
    else
        printf("%d x %d: %d piece%s", tiling->rows, tiling->cols, tiling->pieces,
               tiling->pieces == 1 ? "" : "s");
}

/* ---- Text. A cell is `inner` characters wide and one line high, between walls. ---- */

/* Fills part of a piece, with its letter in the middle if one is given. */
static void put_inside(int piece, int width, char letter, bool is_coloured)
{
    static const int backgrounds[COLOURS] = {117, 215, 115, 218, 228, 147, 210};
    const bool has_colour = is_coloured && piece > 0;
    if (has_colour)
        printf("\033[38;5;16;48;5;%dm", backgrounds[piece % COLOURS]);
    for (int i = 0; i < width; i++)
        if (piece == HOLE)
            fputs("█", stdout);
        else
            putchar(letter && i == width / 2 ? letter : ' ');
    if (has_colour)
        fputs("\033[0m", stdout);
}

/* The line along the top of a row. */
static void put_top(const Tiling *tiling, int row, int inner, bool is_coloured)
{
    static const char *const junctions[] = {" ", "╵", "╷", "│", "╴", "┘", "┐", "┤",
                                            "╶", "└", "┌", "├", "─", "┴", "┬", "┼"};
    for (int col = 0; col <= tiling->cols; col++) {
        const int piece = piece_at(tiling, row, col);
        const int up = !joined(tiling, row - 1, col, 0, -1),
                  down = !joined(tiling, row, col, 0, -1);
        const int left = !joined(tiling, row, col - 1, -1, 0);
        const int right = !joined(tiling, row, col, -1, 0);
        if (up || down || left || right)
            fputs(junctions[up + 2 * down + 4 * left + 8 * right], stdout);
        else
            put_inside(piece, 1, 0, is_coloured);
        if (right)
            fputs(inner == 1 ? "─" : "───", stdout);
        else if (col < tiling->cols)
            put_inside(piece, inner, 0, is_coloured);
    }
    putchar('\n');
}

static void put_middle(const Tiling *tiling, int row, int inner, bool is_coloured)
{
    for (int col = 0; col < tiling->cols; col++) {
        const int piece = piece_at(tiling, row, col);
        if (joined(tiling, row, col, 0, -1))
            put_inside(piece, 1, 0, is_coloured);
        else
            fputs("│", stdout);
        put_inside(piece, inner, tiling->letter[piece], is_coloured);
    }
    puts("│");
}

static void draw_text(Tiling *tiling, const char *text, long columns, bool is_coloured)
{
    while (*text != '\0') {
        text = read_tiling(tiling, text);
        const int inner = 4 * tiling->cols < columns ? 3 : 1;
        put_caption(tiling);
        putchar('\n');
        for (int row = 0; row < tiling->rows; row++) {
            put_top(tiling, row, inner, is_coloured);
            put_middle(tiling, row, inner, is_coloured);
        }
        if (tiling->rows > 0)
            put_top(tiling, tiling->rows, inner, is_coloured);
    }
}

/* ---- SVG. It has no background, so every colour has to show on light and on dark. ---- */

enum { CELL = 28, GAP = 20, CAPTION = 30, CAPTION_WIDTH = 200 };
#define GREY "#7a7f87"

/* A rounded block over this cell and those right of it and below, if they are all of one piece. */
static void put_block(const Tiling *tiling, int row, int col, int down, int right)
{
    static const char *const fills[COLOURS] = {"#56b4e9", "#f0a830", "#3fbf94", "#e08fbd",
                                               "#e6d94c", "#9d92ec", "#ec7d63"};
    if (joined(tiling, row, col, down, 0) && joined(tiling, row, col, 0, right) &&
        joined(tiling, row, col, down, right))
        printf("<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"4\" fill=\"%s\"/>\n",
               col * CELL + 2, row * CELL + 2, (1 + right) * CELL - 4, (1 + down) * CELL - 4,
               fills[(unsigned)piece_at(tiling, row, col) % COLOURS]);
}

static void put_svg_tiling(const Tiling *tiling, int top)
{
    printf("<g transform=\"translate(%d %d)\">\n", GAP / 2, top);
    printf("<path d=\"M-2-2H%dV%dH-2z\" fill=\"none\" stroke=\"" GREY "\"/>\n",
           tiling->cols * CELL + 2, tiling->rows * CELL + 2);
    for (int row = 0; row < tiling->rows; row++)
        for (int col = 0; col < tiling->cols; col++) {
            const int piece = piece_at(tiling, row, col);
            const int x = col * CELL + CELL / 2, y = row * CELL + CELL / 2;
            for (int block = 0; block < 4 && piece != HOLE; block++)
                put_block(tiling, row, col, block / 2, block % 2);
            if (piece == HOLE)
                printf("<circle cx=\"%d\" cy=\"%d\" r=\"8\" fill=\"" GREY "\"/>\n", x, y);
            if (tiling->letter[piece])
                printf("<text x=\"%d\" y=\"%d\" text-anchor=\"middle\" fill=\"#111\">%c</text>\n",
                       x, y + 5, tiling->letter[piece]);
        }
    puts("</g>");
}

/* The tilings stand one below another. A first pass measures the page. */
static void draw_svg(Tiling *tiling, const char *text)
{
    int width = CAPTION_WIDTH, height = 0;
    for (const char *rest = text; *rest != '\0';) {
        rest = read_tiling(tiling, rest);
        width = tiling->cols * CELL + GAP > width ? tiling->cols * CELL + GAP : width;
        height += CAPTION + tiling->rows * CELL + GAP;
    }
    printf("<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
           "viewBox=\"0 0 %d %d\" font-family=\"sans-serif\" font-size=\"14\">\n"
           "<title>Tilings by polyominoes</title>\n",
           width, height, width, height);
    for (int top = 0; *text != '\0'; top += CAPTION + tiling->rows * CELL + GAP) {
        text = read_tiling(tiling, text);
        printf("<text x=\"%d\" y=\"%d\" fill=\"" GREY "\">", GAP / 2 - 2, top + 18);
        put_caption(tiling);
        puts("</text>");
        if (tiling->rows > 0)
            put_svg_tiling(tiling, top + CAPTION);
    }
    puts("</svg>");
}

static void fail(const char *why)
{
    fprintf(stderr, "draw.sh: %s\n", why);
    exit(1);
}

static char *read_input(void)
{
    char *text = NULL;
    size_t size = 0;
    for (size_t room = BUFSIZ; !text || !feof(stdin); room *= 2) {
        char *const grown = realloc(text, room + 1);
        if (!grown || ferror(stdin))
            fail("cannot read the tilings");
        text = grown;
        size += fread(text + size, 1, room - size, stdin);
    }
    text[size] = '\0';
    return text;
}

int main(int argc, char **argv)
{
    static Tiling tiling;
    if (argc != 3)
        return 2;
    char *const text = read_input();
    if (strcmp(argv[1], "svg") == 0)
        draw_svg(&tiling, text);
    else
        draw_text(&tiling, text, strtol(argv[2], NULL, 10), strcmp(argv[1], "colour") == 0);
    free(text);
    if (fflush(stdout) != 0 || ferror(stdout))
        fail("cannot write the output");
    return 0;
}
