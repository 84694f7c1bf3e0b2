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

/* A side is a number, a range A..B, or n. Gives the number, or B. */
static int64_t side_in(char *text, bool is_cols, Question *question)
{
    const char *const last = cut_at(text, strstr(text, ".."), 2);
    if (!last && !is_same_word(text, "n"))
        return (int64_t)number_in(text, is_cols ? "W" : "H", 1, MAX_SIDE);
    if (question->extent != ONE_LENGTH)
        FAIL("only one side of a board may be a range or n");
    question->extent = last ? RANGE : ANY_LENGTH;
    question->varies_cols = is_cols;
    if (!last)
        return MAX_SIDE;
    const uint64_t first = number_in(text, "A in A..B", 0, MAX_SIDE);
    question->first_length = (int64_t)first;
    question->last_length = (int64_t)number_in(last, "B in A..B", first, MAX_SIDE);
    return question->last_length;
}

static void read_sides(Reader *reader, Question *question)
{
    char *width = cut_at(reader->word, strpbrk(reader->word, "xX"), 1);
    question->board.rows = side_in(reader->word, false, question);
    if (!width) {
        next_word(reader);
        width = reader->word;
    }
    if (is_same_word(width, "x"))
        FAIL("a board is H W, or HxW with no spaces");
    question->board.cols = side_in(width, true, question);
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
    } else if (is_same_word(word, "cylinder") || is_same_word(word, "torus")) {
        const bool is_torus = is_same_word(word, "torus");
        if (question->board.joins_cols && question->board.joins_rows != is_torus)
            FAIL("a question takes only one of cylinder and torus");
        question->board.joins_cols = true;
        question->board.joins_rows = is_torus;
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
    if (has_symmetry_words(question) && is_joined(&question->board))
        FAIL("distinct, symmetric and asymmetric do not go with a cylinder or a torus");
    const bool varies = question->first_length < question->last_length;
    for (int motion = 0; motion < MOTIONS; motion++) {
        const bool is_kept =
            keeps_board(&question->board, motion) && !(varies && motion & TRANSPOSE);
        if (has_motion(named, motion) && !is_kept)
            FAIL("the board has no %s symmetry", name_of_motion(motion));
    }
}

static void check_extent(const Question *question)
{
    if (question->extent != ONE_LENGTH && question->output != COUNT)
        FAIL("a picture needs one board, and not a range or a recurrence");
    if (question->extent != ANY_LENGTH)
        return;
    if (has_limits(&question->pieces))
        FAIL("a recurrence takes no limit on a piece");
    if (question->packs)
        FAIL("a recurrence does not go with pack");
    if (has_symmetry_words(question))
        FAIL("a recurrence does not go with a symmetry: distinct, symmetric or asymmetric");
    if (joins_length(&question->board, question->varies_cols))
        FAIL("a recurrence cannot have a joined length; a cylinder's is the second side, so put n "
             "first");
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
    check_extent(&question);
    check_symmetries(&question);
    return question;
}

void release_question(Question *question)
{
    release(question->drawing.cells);
    release_pieces(&question->pieces);
}
