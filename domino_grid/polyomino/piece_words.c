#include "piece_words.h"
#include "drawing.h"
#include "message.h"
#include "names.h"
#include <string.h>

enum { MAX_COPIES = 1000000000 };

static bool is_manner(const char *word)
{
    return is_same_word(word, "one-sided") || is_same_word(word, "fixed");
}

static bool is_limit(const char *word)
{
    return is_same_word(word, "once") || is_same_word(word, "times") ||
           is_same_word(word, "at-most");
}

static Limit read_limit(Reader *reader)
{
    const bool is_once = is_same_word(reader->word, "once");
    const bool is_exact = !is_same_word(reader->word, "at-most");
    next_word(reader);
    const uint64_t copies = is_once ? 1 : read_number(reader, "N", 0, MAX_COPIES);
    return (Limit){is_exact ? copies : 0, copies};
}

/* A piece of this size, as the words that follow describe it. */
static Piece read_uses(Reader *reader, int size)
{
    Piece piece = {.size = size, .limit = {0, UNLIMITED}, .motions = ALL_MOTIONS};
    while (is_limit(reader->word) || is_manner(reader->word)) {
        if (is_limit(reader->word)) {
            if (piece.limit.most != UNLIMITED)
                FAIL("a shape takes only one of once, times and at-most");
            piece.limit = read_limit(reader);
        } else {
            if (piece.motions != ALL_MOTIONS)
                FAIL("a shape takes only one of one-sided and fixed");
            piece.motions = is_same_word(reader->word, "fixed") ? IDENTITY : TURNS;
            next_word(reader);
        }
    }
    return piece;
}

static void refuse_word(const char *word)
{
    const Quote quote = quoted(word);
    if (is_limit(word) || is_manner(word))
        FAIL("%s has to follow a shape or a set", word);
    if (strpbrk(word, "#."))
        FAIL("%s is out of place; rows have only # and ., and come right after board or piece",
             quote.text);
    FAIL("unknown word %s; --help lists the words", quote.text);
}

void read_pieces(Reader *reader, Pieces *pieces)
{
    const uint64_t line = reader->start.line;
    const int set_size = set_named(reader->word);
    Shape shape = shape_named(reader->word);
    if (is_same_word(reader->word, "piece"))
        shape = read_shape(reader);
    else if (shape.size > 0 || set_size > 0)
        next_word(reader);
    else
        refuse_word(reader->word);
    const Piece piece = read_uses(reader, set_size > 0 ? set_size : shape.size);

    set_message_line(line);
    if (set_size > 0)
        add_polyominoes(pieces, piece);
    else
        add_piece(pieces, &shape, piece);
    set_message_line(reader->start.line);
}
