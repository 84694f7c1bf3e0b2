#include "drawing.h"
#include "memory.h"
#include "message.h"
#include <string.h>

static void add_row(Drawing *drawing, const char *row)
{
    const int length = (int)strspn(row, "#.");
    const int size = drawing->rows * drawing->cols;
    if (row[length] != '\0')
        FAIL("a row of a drawing has only # and ., got %c", row[length]);
    if (drawing->rows > 0 && length != drawing->cols)
        FAIL("the drawing is ragged: its first row has length %d, and row %d has %d", drawing->cols,
             drawing->rows + 1, length);
    if (size + length > MAX_DRAWN)
        FAIL("a drawing may have at most %d cells", MAX_DRAWN);
    drawing->cells = reserve(drawing->cells, (size_t)size + (size_t)length, 1);
    memcpy(drawing->cells + size, row, (size_t)length);
    drawing->cols = length;
    drawing->rows++;
}

/* From one row to the next. */
typedef struct {
    uint64_t lines;
    uint64_t blanks; /* on one line */
} Gap;

static void check_spacing(Spot first, Gap first_gap, Spot spot, Gap gap)
{
    if ((gap.lines == 0) != (first_gap.lines == 0))
        FAIL(
            "a space ends a row of a drawing, so put all its rows on one line, or each on its own");
    if (gap.lines > 0 && spot.column != first.column)
        FAIL("this row of a drawing is not under its first row; indent them all alike");
    if (gap.lines != first_gap.lines || gap.blanks != first_gap.blanks)
        FAIL(
            "the rows of a drawing are unevenly spaced; each drawing needs its own board or piece");
}

/* Rows that are unevenly spaced would not be read as they look. */
Drawing read_drawing(Reader *reader)
{
    const Spot first = reader->start;
    Drawing drawing = {0};
    Gap first_gap = {0};
    uint64_t last_line = first.line;
    for (; *reader->word == '#' || *reader->word == '.'; next_word(reader)) {
        const uint64_t lines = reader->start.line - last_line;
        const Gap gap = {lines, lines == 0 ? reader->blanks_before : 0};
        if (drawing.rows == 1)
            first_gap = gap;
        if (drawing.rows > 0)
            check_spacing(first, first_gap, reader->start, gap);
        add_row(&drawing, reader->word);
        last_line = reader->start.line;
    }
    return drawing;
}

Shape read_shape(Reader *reader)
{
    const uint64_t line = reader->start.line;
    next_word(reader);
    const Drawing drawing = read_drawing(reader);
    Shape shape = {0};
    set_message_line(line);
    for (int i = 0; i < drawing.rows * drawing.cols; i++) {
        if (drawing.cells[i] == '.')
            continue;
        if (shape.size == MAX_PIECE)
            FAIL("a piece may have at most %d cells", MAX_PIECE);
        add_cell(&shape, (Cell){i / drawing.cols, i % drawing.cols});
    }
    if (shape.size == 0)
        FAIL("the piece is empty; draw it in rows of # and ., with # for its cells");
    set_message_line(reader->start.line);
    release(drawing.cells);
    return shape;
}
