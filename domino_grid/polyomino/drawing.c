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

Drawing read_drawing(Reader *reader)
{
    Drawing drawing = {0};
    for (; *reader->word == '#' || *reader->word == '.'; next_word(reader))
        add_row(&drawing, reader->word);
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
