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
    if (motion_named(word) != NONE)
        FAIL("%s has to follow symmetric or asymmetric", word);
    refuse_unknown(word);
}

/* After its own set, a named shape only changes its limit. */
static void add_named(Pieces *pieces, const Shape *shape, Piece piece)
{
    const int known = piece_with(pieces, shape, 0);
    if (known == NONE || !pieces->list[known].follows_set || piece.limit.most == UNLIMITED) {
        add_piece(pieces, shape, piece);
        return;
    }
    Piece *const member = &pieces->list[known];
    if (piece.motions != ALL_MOTIONS && piece.motions != member->motions)
        FAIL("a shape after its own set may have another limit, but turns and flips as the set "
             "does");
    member->limit = piece.limit;
    member->follows_set = false;
}

static bool is_named(const char *word)
{
    return shape_named(word).size > 0;
}

/* Named shapes may stand in a row, and it is easy to think that one limit serves them all. */
static void read_named(Reader *reader, Pieces *pieces)
{
    for (int before = 0; is_named(reader->word); before++) {
        const uint64_t line = reader->start.line;
        const Quote name = quoted(reader->word);
        const Shape shape = shape_named(reader->word);
        next_word(reader);
        const Piece piece = read_uses(reader, shape.size);
        set_message_line(line);
        add_named(pieces, &shape, piece);
        if (piece.limit.most == UNLIMITED)
            continue;
        if (before > 0)
            report("warning: the limit is on %s alone, and the shapes before it have none",
                   name.text);
        return;
    }
}

void read_pieces(Reader *reader, Pieces *pieces)
{
    const uint64_t line = reader->start.line;
    const int set_size = set_named(reader->word);
    if (is_named(reader->word)) {
        read_named(reader, pieces);
    } else if (set_size > 0) {
        next_word(reader);
        const Piece piece = read_uses(reader, set_size);
        set_message_line(line);
        add_polyominoes(pieces, piece);
    } else if (is_same_word(reader->word, "piece")) {
        const Shape shape = read_shape(reader);
        const Piece piece = read_uses(reader, shape.size);
        set_message_line(line);
        add_piece(pieces, &shape, piece);
    } else {
        refuse_word(reader->word);
    }
    set_message_line(reader->start.line);
}
