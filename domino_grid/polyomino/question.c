#include "question.h"
#include "drawing.h"
#include "memory.h"
#include "message.h"
#include "piece_words.h"
#include <string.h>

#define MAX_SIDE UINT64_C(1000000000000000000)

static void read_board(Reader *reader, Question *question)
{
    question->drawing = read_drawing(reader);
    if (question->drawing.cells)
        return;
    question->board.rows = (int64_t)read_number(reader, "H", 1, MAX_SIDE);
    question->board.cols = (int64_t)read_number(reader, "W", 1, MAX_SIDE);
}

static void read_phrase(Reader *reader, Question *question)
{
    if (is_same_word(reader->word, "show")) {
        question->output = SHOW;
        next_word(reader);
    } else if (is_same_word(reader->word, "modulo")) {
        if (question->modulus != 0)
            FAIL("modulo is given twice");
        next_word(reader);
        question->modulus = read_number(reader, "M", 1, INT32_MAX);
    } else {
        read_pieces(reader, &question->pieces);
    }
}

static void settle_board(Question *question)
{
    const Drawing *const drawing = &question->drawing;
    if (!drawing->cells)
        return;
    if (!memchr(drawing->cells, '.', (size_t)drawing->rows * (size_t)drawing->cols))
        FAIL("the board has no cell to cover; draw those with . and its holes with #");
    question->board = with_drawing(question->board, drawing);
}

Question read_question(Reader *reader)
{
    const uint64_t first_line = reader->start.line;
    if (*reader->word == '\0')
        FAIL("the input ends before the word board");
    const Quote quote = quoted(reader->word);
    if (!is_same_word(reader->word, "board"))
        FAIL("a question starts with the word board, got %s", quote.text);
    next_word(reader);
    Question question = {.pieces = no_pieces()};
    read_board(reader, &question);
    while (*reader->word != '\0' && !is_same_word(reader->word, "board"))
        read_phrase(reader, &question);

    set_message_line(first_line);
    if (question.pieces.count == 0)
        FAIL("the board has no pieces");
    if (FOR_DRAWING && question.output == COUNT)
        question.output = SHOW;
    settle_board(&question);
    return question;
}

void release_question(Question *question)
{
    release(question->drawing.cells);
    release_pieces(&question->pieces);
}
