#include "question.h"
#include "drawing.h"
#include "memory.h"
#include "message.h"
#include "names.h"
#include "piece_words.h"
#include <string.h>

#define MAX_SIDE UINT64_C(1000000000000000000)

/* Cuts a text in two at a mark, if that has something on both sides. Gives the second part. */
static char *cut_at(char *text, char *mark, size_t mark_length)
{
    if (!mark || mark == text || mark[mark_length] == '\0')
        return NULL;
    *mark = '\0';
    return mark + mark_length;
}

static void read_sides(Reader *reader, Question *question)
{
    char *width = cut_at(reader->word, strpbrk(reader->word, "xX"), 1);
    question->board.rows = (int64_t)number_in(reader->word, "H", 1, MAX_SIDE);
    if (!width) {
        next_word(reader);
        width = reader->word;
    }
    question->board.cols = (int64_t)number_in(width, "W", 1, MAX_SIDE);
    next_word(reader);
}

static Motions read_symmetry(Reader *reader)
{
    const int motion = motion_named(reader->word);
    const Quote quote = quoted(*reader->word != '\0' ? reader->word : "nothing");
    if (motion == NONE)
        FAIL("a symmetry is left-right, top-bottom, half-turn, quarter-turn, diagonal or "
             "antidiagonal, got %s",
             quote.text);
    next_word(reader);
    return 1U << motion;
}

/* Takes a word that stands by itself, and says whether it was one. */
static bool take_flag(Question *question, const char *word)
{
    if (is_same_word(word, "show") || is_same_word(word, "list")) {
        const Output output = is_same_word(word, "show") ? SHOW : LIST;
        if (question->output != COUNT && question->output != output)
            FAIL("a question takes only one of show and list");
        question->output = output;
    } else if (is_same_word(word, "pack")) {
        question->packs = true;
    } else if (is_same_word(word, "distinct")) {
        question->is_distinct = true;
    } else {
        return false;
    }
    return true;
}

static void read_phrase(Reader *reader, Question *question)
{
    const bool was_flag = take_flag(question, reader->word);
    if (was_flag) {
        next_word(reader);
    } else if (is_same_word(reader->word, "modulo")) {
        if (question->modulus != 0)
            FAIL("modulo is given twice");
        next_word(reader);
        question->modulus = read_number(reader, "M", 1, INT32_MAX);
    } else if (is_same_word(reader->word, "symmetric")) {
        next_word(reader);
        question->symmetric |= read_symmetry(reader);
    } else if (is_same_word(reader->word, "asymmetric")) {
        next_word(reader);
        question->asymmetric |= read_symmetry(reader);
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

static void check_symmetries(const Question *question)
{
    const Motions named = question->symmetric | question->asymmetric;
    if (question->is_distinct && named != 0)
        FAIL("distinct does not go with symmetric or asymmetric");
    for (int motion = 0; motion < MOTIONS; motion++)
        if (has_motion(named, motion) && !keeps_board(&question->board, motion))
            FAIL("the board has no %s symmetry", name_of_motion(motion));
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
    question.drawing = read_drawing(reader);
    if (!question.drawing.cells)
        read_sides(reader, &question);
    while (*reader->word != '\0' && !is_same_word(reader->word, "board"))
        read_phrase(reader, &question);

    set_message_line(first_line);
    if (question.pieces.count == 0)
        FAIL("the board has no pieces");
    if (FOR_DRAWING && question.output == COUNT)
        question.output = SHOW;
    settle_board(&question);
    check_symmetries(&question);
    return question;
}

void release_question(Question *question)
{
    release(question->drawing.cells);
    release_pieces(&question->pieces);
}
