/* Algospot ASYMTILING: the domino tilings of a 2 x n board that differ from their mirror image.
 * Idea:   cut the board in the middle. A tiling is asymmetric when its two halves differ.
 * Cost:   O(log n) a case.
 * Tested: against the direct count for n = 1..100, and up to 10^18 under several moduli.
 * Build:  cc -O2 asymtiling.c [-DMODULUS=m] */
#include <inttypes.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifndef MODULUS
#define MODULUS 1000000007
#endif
#if MODULUS < 2 || MODULUS > 2147483647
#error "MODULUS must be 2..2147483647"
#endif
static const uint64_t mod = MODULUS;

/* With t(n) the number of all tilings, a = t(n) and b = t(n - 1). Both are below 2^31, so the
 * sums of up to three products that follow stay below 2^64. */
typedef struct {
    uint64_t a, b;
} Tilings;

/* A cut either runs between dominoes or through a lying pair: t(i + j) = t(i) t(j) +
 * t(i - 1) t(j - 1). That gives t(2k - 1), t(2k) and t(2k + 1) from t(k) and t(k - 1). */
static Tilings tilings(uint64_t width)
{
    Tilings t = {1, 0};
    if (width > 0) {
        const Tilings half = tilings(width / 2);
        const uint64_t a = half.a, b = half.b, even = a * a + b * b;
        t.a = (width % 2 ? a * (a + 2 * b) : even) % mod;
        t.b = (width % 2 ? even : b * (2 * a + mod - b)) % mod;
    }
    return t;
}

/* Around a symmetric middle, a(a - 1) or b(b - 1) pairs of halves differ. An odd board can also
 * have a lying pair off centre, on either side, and all 2ab such tilings are asymmetric. */
static uint64_t asymmetric_tilings(uint64_t width)
{
    const Tilings half = tilings(width / 2);
    const uint64_t a = half.a, b = half.b;
    return (a * a - a + (width % 2 ? 2 * a * b : b * b - b)) % mod;
}

/* The reader, defined last. Bad input ends the program with a message. */
static void start(int argc, char **argv, const char *name, const char *help);
static uint64_t read_number(const char *name, uint64_t min, uint64_t max, const char *if_too_large);
static void check_output(bool flush);
static void finish(void);

int main(int argc, char **argv)
{
    start(argc, argv, "asymtiling",
          "Reads C (0..10^9), then C widths n (1..10^18). For each, prints how many domino\n"
          "tilings of a 2 x n board are asymmetric, modulo 1000000007 (or -DMODULUS).");
    for (uint64_t cases = read_number("C", 0, 1000000000, ""); cases > 0; cases--) {
        printf("%" PRIu64 "\n", asymmetric_tilings(read_number("n", 1, 1000000000000000000, "")));
        check_output(false);
    }
    finish();
    return 0;
}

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

/* The characters beyond ASCII that a paste or an editor leaves in a file. Each is its bytes,
 * taken as one number: first as in UTF-16, then as in UTF-8. */
enum {
    NO_BREAK_SPACE = 0xA0,
    ZERO_WIDTH_SPACE = 0x200B,
    WIDE_SPACE = 0x3000,
    BYTE_ORDER_MARK = 0xFEFF,
    LITTLE_ENDIAN_MARK = 0xFFFE,
    UTF8_NO_BREAK_SPACE = 0xC2A0,
    UTF8_ZERO_WIDTH_SPACE = 0xE2808B,
    UTF8_WIDE_SPACE = 0xE38080,
    UTF8_BYTE_ORDER_MARK = 0xEFBBBF,
    UTF8_FIRST_OF_THREE = 0xE0, /* a character of three bytes starts with this one, or higher */
    CTRL_Z = 0x1A
};

/* How many more bytes make up the character that starts with this one. */
static int bytes_after(int32_t first)
{
    if (first == EOF)
        return 0;
    if (utf16 || first == UTF8_NO_BREAK_SPACE >> 8 || first >= BYTE_ORDER_MARK >> 8)
        return 1;
    return first >= UTF8_FIRST_OF_THREE ? 2 : 0;
}

static inline int32_t read_character(void)
{
    int32_t c = read_byte();
    for (int more = bytes_after(c); more > 0; more--)
        c = c << 8 | (read_byte() & 0xFF);
    if (!utf16 && (c == BYTE_ORDER_MARK || c == LITTLE_ENDIAN_MARK))
        utf16 = c;
    if (utf16 == LITTLE_ENDIAN_MARK && c != EOF)
        c = (c & 0xFF) << 8 | c >> 8;
    return c;
}

static bool is_invisible(int32_t c)
{
    return c == BYTE_ORDER_MARK || c == UTF8_BYTE_ORDER_MARK || c == ZERO_WIDTH_SPACE ||
           c == UTF8_ZERO_WIDTH_SPACE;
}

/* The ASCII that a character is read as. An odd one becomes ?, which is safe in a message. */
static int32_t as_ascii(int32_t c)
{
    if ((c >= ' ' && c <= '~') || (c >= '\t' && c <= '\r') || c == EOF)
        return c;
    if (c == CTRL_Z || c == NO_BREAK_SPACE || c == WIDE_SPACE)
        return ' ';
    if (!utf16 && (c == UTF8_NO_BREAK_SPACE || c == UTF8_WIDE_SPACE))
        return ' ';
    return '?';
}

/* A line ends in LF, CRLF or a lone CR. */
static inline bool ends_line(int32_t c, int32_t next)
{
    return c == '\n' || (c == '\r' && next != '\n');
}

/* Moves on by one visible character. */
static void step(void)
{
    int32_t next;
    do
        next = read_character();
    while (next > '~' && is_invisible(next));
    if (ends_line(current, next))
        line++;
    if (next == EOF && ferror(stdin))
        report(1, "cannot read the input");
    current = as_ascii(next);
}

/* Skips blanks. Gives the first character of the next word, or 0 if there is none. */
static int32_t next_word(bool on_this_line)
{
    while (current != EOF && current <= ' ' &&
           !(on_this_line && (current == '\n' || current == '\r')))
        step();
    return current > ' ' ? current : 0;
}

static uint64_t read_number(const char *name, uint64_t min, uint64_t max, const char *if_too_large)
{
    const int32_t first = next_word(false);
    if (!first)
        report(1, "the input ends before %s", name);
    char word[33] = ""; /* with at most 8 leading zeros, a full word is too large */
    const size_t sign = first == '+';
    for (size_t length = 0; current > ' ' && length < sizeof word - 1; step()) {
        const bool is_spare_zero =
            length == sign + 8 && current == '0' && memcmp(word + sign, "00000000", 8) == 0;
        if (!is_spare_zero)
            word[length++] = (char)current;
    }
    char *rest;
    const uint64_t value = strtoull(word, &rest, 10);
    const char *const cut = current > ' ' ? "..." : "";
    if (*rest != '\0')
        report(1, "%s must be a whole number, got %s%s", name, word, cut);
    if (first == '-' || value < min || value > max)
        report(1, "%s must be %" PRIu64 "..%" PRIu64 ", got %s%s%s", name, min, max, word, cut,
               first != '-' && value > max ? if_too_large : "");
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
