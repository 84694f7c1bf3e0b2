/* The input rules of every program. `make reader` copies the marked part into the solutions. */
#include <inttypes.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* ---- Reader: checked whole numbers from text, however it was saved. ---- */

static const char *program;
static int (*read_byte)(void) = getchar;
static int32_t utf16;         /* the two bytes of a UTF-16 byte-order mark, once one is met */
static int32_t current = ' '; /* the next character to look at, or EOF */
static uint64_t line = 1;     /* where it stands */

static void check_output(bool flush)
{
    if ((flush && fflush(stdout) != 0) || ferror(stdout)) {
        fprintf(stderr, "%s: cannot write the output\n", program);
        exit(1);
    }
}

/* Prints the answers so far, then a message. Any status but 0 ends the program. */
static void report(int status, const char *format, ...)
{
    check_output(true);
    va_list values;
    va_start(values, format);
    fprintf(stderr, "%s: line %" PRIu64 ": ", program, line);
    vfprintf(stderr, format, values);
    fputc('\n', stderr);
    va_end(values);
    if (status != 0)
        exit(status);
}

/* Moves on by a character. Bytes that may belong together are compared as one number: the mark
 * and U+200B are dropped; Ctrl-Z, U+00A0 and U+3000 are spaces; any other odd one becomes ?. */
static void step(void)
{
    int32_t c;
    do {
        c = read_byte();
        for (int more = utf16 || c == 0xC2 || c >= 0xFE ? 1 : 2 * (c >= 0xE0); more && c >= 0;
             more--)
            c = c << 8 | (read_byte() & 0xFF);
        utf16 = !utf16 && (c == 0xFEFF || c == 0xFFFE) ? c : utf16;
        c = utf16 == 0xFFFE && c >= 0 ? (c & 0xFF) << 8 | c >> 8 : c;
    } while (c == 0xFEFF || c == 0xEFBBBF || c == 0x200B || c == 0xE2808B);
    line += current == '\n' || (current == '\r' && c != '\n');
    if (c == EOF && ferror(stdin))
        report(1, "cannot read the input");
    if (c == 0x1A || c == 0xA0 || (c == 0xC2A0 && !utf16) || c == 0x3000 || c == 0xE38080)
        c = ' ';
    current = c == EOF || (c >= '\t' && c <= '\r') || (c >= ' ' && c <= '~') ? c : '?';
}

/* The first character of the next word, or 0 if there is none. */
static int32_t next_word(bool on_this_line)
{
    while (current != EOF && current <= ' ' &&
           !(on_this_line && (current == '\n' || current == '\r')))
        step();
    return current > ' ' ? current : 0;
}

static uint64_t read_number(const char *name, uint64_t min, uint64_t max, const char *if_too_large)
{
    if (!next_word(false))
        report(1, "the input ends before %s", name);
    char word[33] = "", *rest; /* with at most 8 leading zeros, a full word is too large */
    for (size_t length = 0; current > ' ' && length < sizeof word - 1; step())
        if (current != '0' || strcmp(word + (word[0] == '+'), "00000000") != 0)
            word[length++] = (char)current;
    const uint64_t value = strtoull(word, &rest, 10);
    const char *const cut = current > ' ' ? "..." : "";
    if (*rest != '\0')
        report(1, "%s must be a whole number, got %s%s", name, word, cut);
    if (word[0] == '-' || value < min || value > max)
        report(1, "%s must be %" PRIu64 "..%" PRIu64 ", got %s%s%s", name, min, max, word, cut,
               word[0] != '-' && value > max ? if_too_large : "");
    return value;
}

static void start(int argc, char **argv, const char *name, const char *help)
{
    program = name;
    if (argc > 1) {
        const bool asked = strcmp(argv[1], "-h") == 0 || strcmp(argv[1], "--help") == 0;
        fprintf(asked ? stdout : stderr, "usage: %s < input\n%s\nCtrl-D ends typed input.\n", name,
                help);
        check_output(true);
        exit(asked ? 0 : 2);
    }
}

/* Extra data is only a warning, since a judge takes a nonzero status for a crash. */
static void finish(void)
{
    check_output(true);
    if (next_word(false))
        report(0, "warning: ignoring data after the last case");
}

/* ---- End of the reader. ---- */
