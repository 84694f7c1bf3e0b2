/* BOJ 1648: the domino tilings of an N x M board, modulo 9901. With 1000000007, CSES 2181.
 * Idea:   the broken-profile DP over half of the rows, which also counts the other half.
 * Cost:   O(N M 2^W) time and O(2^W) memory, W being the shorter side.
 * Tested: against a determinant on all boards to 14 x 14, and to 16 x 1000 under several moduli.
 * Build:  cc -O2 domino_grid.c [-DMODULUS=m] */
#include <inttypes.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifndef MODULUS
#define MODULUS 9901
#endif
#if MODULUS < 2 || MODULUS > 2147483647
#error "MODULUS must be 2..2147483647"
#endif
static const uint32_t modulus = MODULUS;

enum { MAX_WIDTH = 16, MAX_LENGTH = 1000 };

/* Lays a domino, two adjacent bits, on each profile with room for it. The step visits only
 * those, by carrying through the two bits. They come in runs, and a run of 4 is one vector. */
static inline void lay_domino(uint32_t *ways, size_t profiles, size_t domino, size_t run)
{
    for (size_t profile = 0; profile < profiles; profile = (profile + domino + run) & ~domino) {
        uint32_t sums[4];
        for (size_t i = 0; i < run; i++) {
            const uint32_t sum = ways[profile + domino + i] + ways[profile + i]; /* < 2^32 */
            sums[i] = sum - (sum < modulus ? 0 : modulus);
        }
        memcpy(ways + profile + domino, sums, run * sizeof *sums);
    }
}

/* ways[profile] counts the ways to cover every row above this one so that, in this row, just
 * the cells in the bitmask profile are filled. Moves it on by a row, cell by cell. */
static void sweep_row(uint32_t *ways, size_t profiles)
{
    for (size_t domino = 3; domino < profiles; domino *= 2)
        if (domino % 4 == 0)
            lay_domino(ways, profiles, domino, 4);
        else
            lay_domino(ways, profiles, domino, 1);
    /* Each cell still free takes a standing domino, so the next profile is the complement. */
    for (size_t profile = 0, rest = profiles - 1; profile < rest; profile++, rest--) {
        const uint32_t count = ways[profile];
        ways[profile] = ways[rest];
        ways[rest] = count;
    }
}

/* A tiling is an upper and a lower part that agree on the dominoes crossing between them. */
static uint64_t tilings(uint64_t length, uint64_t width)
{
    static uint32_t upper[1 << MAX_WIDTH], lower[1 << MAX_WIDTH];
    const size_t profiles = (size_t)1 << width;
    upper[0] = 1;
    for (uint64_t row = 0; row < length / 2; row++)
        sweep_row(upper, profiles);
    memcpy(lower, upper, profiles * sizeof *upper);
    if (length % 2)
        sweep_row(lower, profiles);
    uint64_t total = 0; /* < 2^16 * 2^31 */
    for (size_t profile = 0; profile < profiles; profile++)
        total += (uint64_t)upper[profile] * lower[profile] % modulus;
    return total % modulus;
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
    start(argc, argv, "domino_grid",
          "Reads N M (the shorter 1..16, the longer 1..1000). Prints how many domino tilings\n"
          "an N x M board has, modulo 9901 (or -DMODULUS). For larger boards, use domino_huge.");
    if_too_large = "; for a board that does not fit in 16 x 1000, use domino_huge";
    const uint64_t n = read_number("N", 1, MAX_LENGTH);
    const uint64_t m = read_number("M", 1, n > MAX_WIDTH ? MAX_WIDTH : MAX_LENGTH);
    printf("%" PRIu64 "\n", n < m ? tilings(m, n) : tilings(n, m));
    finish();
    return 0;
}
