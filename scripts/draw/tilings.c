/* tilings text|colour|svg COLUMNS
 * Draws what polyomino's build for drawing prints. Each answer is the word none, a tiling's rows,
 * or a list of tilings with a blank line after each and perhaps the word more. Then comes the word
 * end. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { HOLE = 0, OUTSIDE = -1, EMPTY = -2, COLOURS = 7 };

/* The cells of one piece share a positive number. */
typedef struct {
    int rows, cols, pieces;
    int *cell;
    char *letter; /* of each piece that lies in several parts, or else 0 */
} Tiling;

/* One question's tilings, which are all of one size. */
typedef struct {
    int count;
    Tiling *tilings;
    bool is_list, has_more;
} Sheet;

static void fail(const char *why)
{
    fprintf(stderr, "draw.sh: %s\n", why);
    exit(1);
}

static void *checked(void *block)
{
    if (!block)
        fail("there is no memory for the tilings");
    return block;
}

static char letter_of(const Tiling *tiling, int piece)
{
    if (piece < 0)
        return 0;
    return tiling->letter[piece];
}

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
    const int cells = tiling->rows * tiling->cols;
    bool *const is_visited = checked(calloc((size_t)cells + 1, sizeof(bool)));
    int letters = 0;
    tiling->letter = checked(calloc((size_t)cells + 1, 1));
    for (int i = 0; i < cells; i++) {
        const int piece = tiling->cell[i];
        if (piece <= HOLE || is_visited[i])
            continue;
        if (piece > tiling->pieces) {
            tiling->pieces = piece;
        } else if (!tiling->letter[piece]) {
            tiling->letter[piece] = (char)('A' + letters % 26);
            letters++;
        }
        visit_part(tiling, is_visited, piece, i / tiling->cols, i % tiling->cols);
    }
    free(is_visited);
}

static bool is_cell(const char *text)
{
    return (*text >= '0' && *text <= '9') || *text == '.';
}

/* Reads the tiling that the text starts with. Gives the text after it. */
static const char *read_tiling(Tiling *tiling, const char *text)
{
    int cells = 0;
    *tiling = (Tiling){0};
    for (const char *word = text; is_cell(word); word += strcspn(word, " \n") + 1) {
        tiling->rows += word[strcspn(word, " \n")] == '\n';
        cells++;
    }
    if (tiling->rows == 0)
        fail("cannot read the tilings");
    tiling->cols = cells / tiling->rows;
    tiling->cell = checked(calloc((size_t)cells, sizeof(int)));
    for (int i = 0; i < cells; i++) {
        tiling->cell[i] = *text == '.' ? EMPTY : (int)strtol(text, NULL, 10);
        text += strcspn(text, " \n") + 1;
    }
    give_letters(tiling);
    return text;
}

/* Reads the answer that the text starts with. Gives the text after it. */
static const char *read_sheet(Sheet *sheet, const char *text)
{
    *sheet = (Sheet){0};
    while (is_cell(text)) {
        sheet->count++;
        sheet->tilings = checked(realloc(sheet->tilings, (size_t)sheet->count * sizeof(Tiling)));
        text = read_tiling(&sheet->tilings[sheet->count - 1], text);
        sheet->is_list = *text == '\n';
        text += sheet->is_list;
    }
    sheet->has_more = *text == 'm';
    const char *const end = strstr(text, "end\n");
    return end ? end + strlen("end\n") : "";
}

static void free_sheet(Sheet *sheet)
{
    for (int i = 0; i < sheet->count; i++) {
        free(sheet->tilings[i].cell);
        free(sheet->tilings[i].letter);
    }
    free(sheet->tilings);
}

static void put_caption(const Sheet *sheet)
{
    if (sheet->count == 0) {
        printf("No tiling");
        return;
    }
    const int count = sheet->is_list ? sheet->count : sheet->tilings->pieces;
    printf("%d x %d: %s%d %s%s%s", sheet->tilings->rows, sheet->tilings->cols,
           sheet->has_more ? "the first " : "", count, sheet->is_list ? "tiling" : "piece",
           count == 1 ? "" : "s", sheet->has_more ? "; there are more" : "");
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
        else if (piece == EMPTY)
            fputs("░", stdout);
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
}

static void put_middle(const Tiling *tiling, int row, int inner, bool is_coloured)
{
    for (int col = 0; col < tiling->cols; col++) {
        const int piece = piece_at(tiling, row, col);
        if (joined(tiling, row, col, 0, -1))
            put_inside(piece, 1, 0, is_coloured);
        else
            fputs("│", stdout);
        put_inside(piece, inner, letter_of(tiling, piece), is_coloured);
    }
    fputs("│", stdout);
}

/* Side by side. Even lines run along the top of a row, and odd lines through it. */
static void put_tilings(const Tiling *tilings, int count, int inner, bool is_coloured)
{
    for (int line = 0; line <= 2 * tilings->rows; line++)
        for (int i = 0; i < count; i++) {
            if (line % 2 == 0)
                put_top(&tilings[i], line / 2, inner, is_coloured);
            else
                put_middle(&tilings[i], line / 2, inner, is_coloured);
            fputs(i + 1 < count ? "  " : "\n", stdout);
        }
}

static void draw_text(const char *text, int columns, bool is_coloured)
{
    while (*text != '\0') {
        Sheet sheet;
        text = read_sheet(&sheet, text);
        put_caption(&sheet);
        putchar('\n');
        const int cols = sheet.count > 0 ? sheet.tilings->cols : 0;
        const int inner = 4 * cols < columns ? 3 : 1;
        const int width = (inner + 1) * cols + 1;
        const int across = width < columns ? (columns + 2) / (width + 2) : 1;
        for (int first = 0; first < sheet.count; first += across) {
            const int left = sheet.count - first;
            put_tilings(sheet.tilings + first, left < across ? left : across, inner, is_coloured);
        }
        free_sheet(&sheet);
    }
}

/* ---- SVG. It has no background, so every colour has to show on light and on dark. ---- */

enum {
    CELL = 28,
    GAP = 20,
    CAPTION = 30,
    CAPTION_WIDTH = 200,
    LIST_CAPTION_WIDTH = 360,
    PAGE = 1200
};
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

static void put_svg_tiling(const Tiling *tiling, int left, int top)
{
    printf("<g transform=\"translate(%d %d)\">\n", left, top);
    printf("<path d=\"M-2-2H%dV%dH-2z\" fill=\"none\" stroke=\"" GREY "\"/>\n",
           tiling->cols * CELL + 2, tiling->rows * CELL + 2);
    for (int row = 0; row < tiling->rows; row++)
        for (int col = 0; col < tiling->cols; col++) {
            const int piece = piece_at(tiling, row, col);
            const int x = col * CELL + CELL / 2, y = row * CELL + CELL / 2;
            for (int block = 0; block < 4 && piece > HOLE; block++)
                put_block(tiling, row, col, block / 2, block % 2);
            if (piece == HOLE)
                printf("<circle cx=\"%d\" cy=\"%d\" r=\"8\" fill=\"" GREY "\"/>\n", x, y);
            if (letter_of(tiling, piece))
                printf("<text x=\"%d\" y=\"%d\" text-anchor=\"middle\" fill=\"#111\">%c</text>\n",
                       x, y + 5, tiling->letter[piece]);
        }
    puts("</g>");
}

typedef struct {
    int width, height;
} Page;

/* Gives the page with the sheet added below. A first pass only measures it. */
static Page lay_out_sheet(const Sheet *sheet, Page page, bool draws)
{
    if (draws) {
        printf("<text x=\"%d\" y=\"%d\" fill=\"" GREY "\">", GAP / 2 - 2, page.height + 18);
        put_caption(sheet);
        puts("</text>");
    }
    if (sheet->is_list && page.width < LIST_CAPTION_WIDTH)
        page.width = LIST_CAPTION_WIDTH;
    int top = page.height + CAPTION;
    int right = 0;
    page.height = top + GAP;
    for (const Tiling *tiling = sheet->tilings; tiling < sheet->tilings + sheet->count; tiling++) {
        const int width = tiling->cols * CELL + GAP;
        if (right > 0 && right + width > PAGE) {
            top = page.height;
            right = 0;
        }
        if (draws)
            put_svg_tiling(tiling, right + GAP / 2, top);
        right += width;
        page.width = right > page.width ? right : page.width;
        page.height = top + tiling->rows * CELL + GAP;
    }
    return page;
}

static Page lay_out_page(const char *text, bool draws)
{
    Page page = {CAPTION_WIDTH, 0};
    while (*text != '\0') {
        Sheet sheet;
        text = read_sheet(&sheet, text);
        page = lay_out_sheet(&sheet, page, draws);
        free_sheet(&sheet);
    }
    return page;
}

static void draw_svg(const char *text)
{
    const Page page = lay_out_page(text, false);
    printf("<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
           "viewBox=\"0 0 %d %d\" font-family=\"sans-serif\" font-size=\"14\">\n"
           "<title>Tilings by polyominoes</title>\n",
           page.width, page.height, page.width, page.height);
    lay_out_page(text, true);
    puts("</svg>");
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
    if (argc != 3)
        return 2;
    char *const text = read_input();
    if (strcmp(argv[1], "svg") == 0)
        draw_svg(text);
    else
        draw_text(text, (int)strtol(argv[2], NULL, 10), strcmp(argv[1], "colour") == 0);
    free(text);
    if (fflush(stdout) != 0 || ferror(stdout))
        fail("cannot write the output");
    return 0;
}
