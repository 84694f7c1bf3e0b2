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
static const uint64_t modulus = MODULUS;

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
        t.a = (width % 2 ? a * (a + 2 * b) : even) % modulus;
        t.b = (width % 2 ? even : b * (2 * a + modulus - b)) % modulus;
    }
    return t;
}

/* Around a symmetric middle, a(a - 1) or b(b - 1) pairs of halves differ. An odd board can also
 * have a lying pair off centre, on either side, and all 2ab such tilings are asymmetric. */
static uint64_t asymmetric_tilings(uint64_t width)
{
    const Tilings half = tilings(width / 2);
    const uint64_t a = half.a, b = half.b;
    return (a * a - a + (width % 2 ? 2 * a * b : b * b - b)) % modulus;
}

/* ---- Reader: checked whole numbers from text, however it was saved. ---- */

static const char *program, *if_too_large = ""; /* both go into messages */
static int (*read_byte)(void) = getchar;
static int utf16;             /* the first byte of a UTF-16 byte-order mark, once one is met */
static int32_t current = ' '; /* the next character to look at, or EOF */
static uint64_t line = 1;     /* where it stands */

static void check_output(void)
{
    if (ferror(stdout)) {
        fprintf(stderr, "%s: cannot write the output\n", program);
        exit(1);
    }
}

/* Prints the answers so far, then a message. Any status but 0 ends the program. */
static void report(int status, const char *format, ...)
{
    fflush(stdout);
    check_output();
    va_list values;
    va_start(values, format);
    fprintf(stderr, "%s: line %" PRIu64 ": ", program, line);
    vfprintf(stderr, format, values);
    fputc('\n', stderr);
    va_end(values);
    if (status != 0)
        exit(status);
}

/* One character of UTF-8 or UTF-16; U+FFFD if it is malformed. */
static int32_t decode(void)
{
    int32_t c = read_byte();
    if (c == EOF || (!utf16 && c < 0xC2))
        return c;
    if (utf16 || c >= 0xFE) {
        const int32_t second = read_byte();
        if (!utf16 && c + second == 0xFE + 0xFF)
            utf16 = c;
        return !utf16 || second == EOF ? 0xFFFD : utf16 == 0xFE ? c << 8 | second : second << 8 | c;
    }
    int more = 1 + (c >= 0xE0) + (c >= 0xF0);
    for (c &= 0x3F >> more; more > 0; more--) {
        const int next = read_byte();
        if (next < 0x80 || next > 0xBF)
            return 0xFFFD;
        c = c << 6 | (next & 0x3F);
    }
    return c < 0x80 ? 0xFFFD : c;
}

/* Characters of no width are dropped, so that a number reads as it looks. */
static void advance(void)
{
    const int32_t previous = current;
    do
        current = decode();
    while (current == 0xFEFF || current == 0x200B);
    line += previous == '\n' || (previous == '\r' && current != '\n');
}

/* 0x1A is DOS's Ctrl-Z; 0xA0 and 0x3000 are the no-break and ideographic spaces. */
static bool is_blank(int32_t c)
{
    return c == ' ' || (c >= '\t' && c <= '\r') || c == 0x1A || c == 0xA0 || c == 0x3000;
}

static bool more_input(void)
{
    while (is_blank(current))
        advance();
    return current != EOF;
}

/* Needs max <= 10^18: a value that has not passed it can take one more digit. */
static uint64_t read_number(const char *name, uint64_t min, uint64_t max)
{
    if (!more_input())
        report(1, ferror(stdin) ? "cannot read %s" : "the input ends before %s", name);
    char text[48] = ""; /* the word's beginning, safe to print */
    int shown = 0;
    uint64_t value = 0;
    bool digits = false, junk = false;
    for (; current != EOF && !is_blank(current); advance()) {
        const bool digit = current >= '0' && current <= '9';
        junk |= !digit && (shown > 0 || (current != '+' && current != '-'));
        digits |= digit;
        if (digit && value <= max)
            value = value * 10 + (uint64_t)(current - '0');
        if (shown >= 32) {
            memcpy(text + shown, "...", 4);
            if (junk || value > max)
                break;
        } else if (current > ' ' && current <= '~')
            text[shown++] = (char)current;
        else
            shown += snprintf(text + shown, 11, "<U+%04X>", (unsigned)current & 0x1FFFFF);
    }
    if (junk || !digits)
        report(1, "%s must be a whole number, got %s", name, text);
    if (text[0] == '-' || value < min || value > max)
        report(1, "%s must be %" PRIu64 "..%" PRIu64 ", got %s%s", name, min, max, text,
               text[0] != '-' && value > max ? if_too_large : "");
    return value;
}

static void start(int argc, char **argv, const char *name, const char *help)
{
    program = name;
    if (argc > 1) {
        const bool asked = strcmp(argv[1], "-h") == 0 || strcmp(argv[1], "--help") == 0;
        fprintf(asked ? stdout : stderr, "usage: %s < input\n%s\n", name, help);
        fflush(stdout);
        check_output();
        exit(asked ? 0 : 2);
    }
}

/* Extra data is only a warning, since a judge takes a nonzero status for a crash. */
static void finish(void)
{
    fflush(stdout);
    check_output();
    if (more_input())
        report(0, "warning: ignoring data after the last case");
}

/* ---- End of the reader. ---- */

int main(int argc, char **argv)
{
    start(argc, argv, "asymtiling",
          "Reads C (0..10^9), then C widths n (1..10^18). For each, prints how many domino\n"
          "tilings of a 2 x n board are asymmetric, modulo 1000000007 (or -DMODULUS).");
    for (uint64_t cases = read_number("C", 0, 1000000000); cases > 0; cases--) {
        printf("%" PRIu64 "\n", asymmetric_tilings(read_number("n", 1, 1000000000000000000)));
        check_output();
    }
    finish();
    return 0;
}
