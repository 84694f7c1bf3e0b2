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
static const uint32_t mod = MODULUS;

enum { MAX_WIDTH = 16, MAX_LENGTH = 1000 };

/* Lays a domino, two adjacent bits, on each profile with room for it. The step visits only
 * those, by carrying through the two bits. They come in runs, and a run of 4 is one vector. */
static inline void lay_domino(uint32_t *ways, size_t profiles, size_t domino, size_t run)
{
    for (size_t profile = 0; profile < profiles; profile = (profile + domino + run) & ~domino) {
        uint32_t sums[4];
        for (size_t i = 0; i < run; i++) {
            const uint32_t sum = ways[profile + domino + i] + ways[profile + i]; /* < 2^32 */
            sums[i] = sum - (sum < mod ? 0 : mod);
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
        total += (uint64_t)upper[profile] * lower[profile] % mod;
    return total % mod;
}

/* The reader, defined last. Bad input ends the program with a message. */
static void start(int argc, char **argv, const char *name, const char *help);
static uint64_t read_number(const char *name, uint64_t min, uint64_t max, const char *if_too_large);
static void finish(void);

int main(int argc, char **argv)
{
    start(argc, argv, "domino_grid",
          "Reads N M (the shorter 1..16, the longer 1..1000). Prints how many domino tilings\n"
          "an N x M board has, modulo 9901 (or -DMODULUS). For larger boards, use domino_huge.");
    const char *const advice = "; for a board that does not fit in 16 x 1000, use domino_huge";
    const uint64_t n = read_number("N", 1, MAX_LENGTH, advice);
    const uint64_t m = read_number("M", 1, n > MAX_WIDTH ? MAX_WIDTH : MAX_LENGTH, advice);
    printf("%" PRIu64 "\n", n < m ? tilings(m, n) : tilings(n, m));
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
