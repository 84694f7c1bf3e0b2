#include "words.h"
#include "memory.h"
#include "message.h"
#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { MAX_WORD = 1000000, TAB_WIDTH = 8 };

/* A character is its bytes, taken as one number. */
enum {
    BIG_ENDIAN_MARK = 0xFEFF,
    LITTLE_ENDIAN_MARK = 0xFFFE,
    UTF8_LATIN = 0xC2,          /* the first of the two bytes of U+0080 to U+00BF */
    UTF8_FIRST_OF_THREE = 0xE0, /* a character of three bytes starts with this one, or higher */
    INVISIBLE = 0
};

/* What a paste or an editor leaves in a file, and what it is read as. */
static const struct {
    int32_t utf16, utf8;
    char ascii;
} strays[] = {{0x1A, 0x1A, ' '},                       /* Ctrl-Z */
              {0xA0, 0xC2A0, ' '},                     /* a no-break space */
              {0x3000, 0xE38080, ' '},                 /* a wide space */
              {0x200B, 0xE2808B, INVISIBLE},           /* a zero-width space */
              {BIG_ENDIAN_MARK, 0xEFBBBF, INVISIBLE}}; /* a byte-order mark */

static int bytes_in_character(const Reader *reader, int32_t first)
{
    if (reader->mark || first == UTF8_LATIN || first >= BIG_ENDIAN_MARK >> 8)
        return 2;
    return first >= UTF8_FIRST_OF_THREE ? 3 : 1;
}

/* Gives ASCII, EOF or INVISIBLE. An odd character becomes ?, which is safe in a message. */
static int32_t read_character(Reader *reader)
{
    int32_t c = getchar();
    if (c == EOF)
        return EOF;
    for (int left = bytes_in_character(reader, c) - 1; left > 0; left--)
        c = c << 8 | (getchar() & 0xFF);
    if (!reader->mark && (c == BIG_ENDIAN_MARK || c == LITTLE_ENDIAN_MARK))
        reader->mark = c;
    if (reader->mark == LITTLE_ENDIAN_MARK)
        c = (c & 0xFF) << 8 | c >> 8;
    if ((c >= ' ' && c <= '~') || (c >= '\t' && c <= '\r'))
        return c;
    for (size_t i = 0; i < sizeof strays / sizeof *strays; i++)
        if (c == strays[i].utf16 || (c == strays[i].utf8 && !reader->mark))
            return strays[i].ascii;
    return '?';
}

/* Moves on by one visible character. A line ends in LF, CRLF or a lone CR. */
static void step(Reader *reader)
{
    const int32_t passed = reader->next;
    do
        reader->next = read_character(reader);
    while (reader->next == INVISIBLE);
    Spot *const spot = &reader->spot;
    spot->column += passed == '\t' ? TAB_WIDTH - spot->column % TAB_WIDTH : 1;
    if (passed == '\n' || (passed == '\r' && reader->next != '\n')) {
        spot->line++;
        spot->column = 0;
    }
    set_message_line(spot->line);
    if (reader->next == EOF && ferror(stdin))
        FAIL("cannot read the input");
}

void next_word(Reader *reader)
{
    for (reader->blanks_before = 0; reader->next != EOF && reader->next <= ' '; step(reader))
        reader->blanks_before++;
    reader->start = reader->spot;
    size_t length = 0;
    for (; reader->next > ' '; step(reader)) {
        if (length == MAX_WORD)
            FAIL("a word, or a row of a drawing, may have at most %d characters", MAX_WORD);
        reader->word = reserve(reader->word, length + 2, 1);
        reader->word[length] = (char)reader->next;
        length++;
    }
    reader->word[length] = '\0';
    set_message_line(reader->start.line);
}

Reader start_reading(void)
{
    Reader reader = {.word = allocate(1, 1), .next = '\n'};
    next_word(&reader);
    return reader;
}

bool is_same_word(const char *a, const char *b)
{
    size_t i = 0;
    while (a[i] != '\0' && tolower(a[i]) == tolower(b[i]))
        i++;
    return a[i] == '\0' && b[i] == '\0';
}

Quote quoted(const char *word)
{
    Quote quote;
    snprintf(quote.text, sizeof quote.text, "%.32s%s", word, strlen(word) > 32 ? "..." : "");
    return quote;
}

uint64_t number_in(const char *text, const char *name, uint64_t min, uint64_t max)
{
    if (*text == '\0')
        FAIL("the input ends before %s", name);
    char *rest;
    const uint64_t value = strtoull(text, &rest, 10);
    const Quote quote = quoted(text);
    if (*rest != '\0')
        FAIL("%s must be a whole number, got %s", name, quote.text);
    if (*text == '-' || value < min || value > max)
        FAIL("%s must be %" PRIu64 "..%" PRIu64 ", got %s", name, min, max, quote.text);
    return value;
}

uint64_t read_number(Reader *reader, const char *name, uint64_t min, uint64_t max)
{
    const uint64_t value = number_in(reader->word, name, min, max);
    next_word(reader);
    return value;
}
