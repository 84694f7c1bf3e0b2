/* BOJ 32273: find the hole of a 2^K x 2^K board from how many trominoes of each kind cover it.
 * Idea:   the recursion has a closed form (proved in README.md). For a side n and a hole (x, y),
 *             vA + vB + vC + vD     = (n^2 - 1) / 3
 *             (vC + vD) - (vA + vB) = n - 1 - 2x
 *             (vB + vD) - (vA + vC) = n - 1 - 2y
 *             (vA + vD) - (vB + vC) = (-1)^(x + y)
 *         These fix all four counts, so a hole on the board that meets them is the answer.
 * Cost:   O(1) a case. The time goes on 22 MB of text, which is parsed eight digits at a time.
 * Tested: against a search of the recursion itself: every hole to K = 6, and for every K the
 *         corners, edges, random holes and counts that break a single condition.
 * Build:  cc -O2 tromino.c */
#include <inttypes.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The numbers of a case. A count is at most 10^18, so all four add up to less than 2^63. */
enum { K, A, B, C, D, FIELDS, MAX_K = 30 };

typedef struct {
    bool exists;
    uint32_t x, y;
} Hole;

/* The arithmetic is unsigned: a negative 2x or 2y wraps past 2^63, and so is off the board too.
 * Halving loses nothing, because the right total is odd, and so is n - 1. */
static Hole find_hole(const uint64_t v[FIELDS])
{
    const uint64_t side = UINT64_C(1) << v[K];
    const uint64_t x = (side - 1 + v[A] + v[B] - v[C] - v[D]) / 2;
    const uint64_t y = (side - 1 + v[A] + v[C] - v[B] - v[D]) / 2;
    const bool exists = v[A] + v[B] + v[C] + v[D] == side * side / 3 && x < side && y < side &&
                        v[A] + v[D] - v[B] - v[C] == 1 - (x + y) % 2 * 2;
    const Hole hole = {exists, (uint32_t)x, (uint32_t)y};
    return hole;
}

/* Input and output, defined last. Bad input ends the program with a message. */
static void start(int argc, char **argv, const char *name, const char *help);
static uint64_t read_number(const char *name, uint64_t min, uint64_t max, const char *if_too_large);
static void prepare_buffers(uint64_t cases);
static void read_case(uint64_t v[FIELDS]);
static void print_hole(Hole hole);
static void flush_answers(void);
static void finish(void);

int main(int argc, char **argv)
{
    start(argc, argv, "tromino",
          "Reads T (0..10^9), then T cases K vA vB vC vD (K 1..30, counts 0..10^18). For each,\n"
          "prints the hole x y whose tromino tiling has those counts, or -1 -1.");
    uint64_t cases = read_number("T", 0, 1000000000, "");
    prepare_buffers(cases);
    for (uint64_t v[FIELDS]; cases > 0; cases--) {
        read_case(v);
        print_hole(find_hole(v));
    }
    flush_answers();
    finish();
    return 0;
}

/* ---- Fast output, four digits at a time. ---- */

static void check_output(bool flush);

enum { BUFFER = 1 << 16 };
static char output[BUFFER + 32], *output_end = output; /* the slack holds one more answer */
static char groups[4 * 10000 + 4];                     /* "0000", "0001" ... "9999" */

static void flush_answers(void)
{
    fwrite(output, 1, (size_t)(output_end - output), stdout);
    output_end = output;
    check_output(false);
}

/* Always copies four bytes, which is one move; whatever follows overwrites the excess. */
static inline char *put_group(char *to, size_t group, int digits)
{
    memcpy(to, groups + 4 * group + 4 - digits, 4);
    return to + digits;
}

static inline char *put_number(char *to, uint32_t value)
{
    const uint32_t high = value / 100000000, middle = value / 10000 % 10000, low = value % 10000;
    if (high > 0)
        return put_group(put_group(put_group(to, high, 1 + (high > 9)), middle, 4), low, 4);
    const uint32_t first = middle > 0 ? middle : low;
    to = put_group(to, first, 1 + (first > 9) + (first > 99) + (first > 999));
    return middle > 0 ? put_group(to, low, 4) : to;
}

static void print_hole(Hole hole)
{
    char *to = output_end;
    if (hole.exists) {
        to = put_number(to, hole.x);
        *to = ' ';
        to = put_number(to + 1, hole.y);
    } else
        to = (char *)memcpy(to, "-1 -1", 6) + 5;
    *to = '\n';
    output_end = to + 1;
    if (output_end >= output + BUFFER)
        flush_answers();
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

/* ---- The reader's fast lane, eight digits at a time. ---- */

static unsigned char input[BUFFER + 8]; /* a 0 ends the data, and a word can be loaded there */
static const unsigned char *cursor = input, *input_end = input;

static int read_buffered_byte(void)
{
    if (cursor == input_end && !feof(stdin)) {
        const size_t size = fread(input, 1, BUFFER, stdin);
        input[size] = 0;
        cursor = input;
        input_end = input + size;
    }
    return cursor < input_end ? *cursor++ : EOF;
}

/* Appends eight digits to a value, if all eight bytes are digits. */
static inline bool take_eight(const unsigned char *p, uint64_t *value)
{
    /* Independent of byte order, yet compilers make it a single load. */
    uint64_t word = (uint64_t)p[0] | (uint64_t)p[1] << 8 | (uint64_t)p[2] << 16 |
                    (uint64_t)p[3] << 24 | (uint64_t)p[4] << 32 | (uint64_t)p[5] << 40 |
                    (uint64_t)p[6] << 48 | (uint64_t)p[7] << 56;
    /* Digits become 0..9, the only bytes that are below 128 both before and after adding 118. */
    word ^= 0x3030303030303030;
    if ((word | (word + 0x7676767676767676)) & 0x8080808080808080)
        return false;
    /* Each product joins neighbours: digits into pairs, pairs into fours, fours into eight. */
    word = (word * (10 << 8 | 1)) >> 8 & 0x00FF00FF00FF00FF;
    word = (word * (100 << 16 | 1)) >> 16 & 0x0000FFFF0000FFFF;
    *value = *value * 100000000 + ((word * (UINT64_C(10000) << 32 | 1)) >> 32);
    return true;
}

/* Takes the next line if it is a plain case, wholly in the buffer; otherwise takes nothing.
 * A plain number has 1 to 18 digits, so it cannot be too large for a count. */
static bool scan_plain_line(uint64_t v[FIELDS])
{
    if (utf16 || (current != '\n' && current != '\r'))
        return false;
    const unsigned char *p = cursor + (current == '\r' && *cursor == '\n');
    for (int field = K; field < FIELDS; field++) {
        const unsigned char *const first = p;
        uint64_t value = 0;
        if (take_eight(p, &value))
            p += take_eight(p + 8, &value) ? 16 : 8;
        for (uint64_t digit; (digit = *p - (uint64_t)'0') < 10; p++)
            value = value * 10 + digit;
        if (p - first < 1 || p - first > 18)
            return false;
        v[field] = value;
        while (*p == ' ' || *p == '\t')
            p++;
    }
    if ((*p != '\n' && *p != '\r') || v[K] < 1 || v[K] > MAX_K)
        return false;
    line++;
    current = *p;
    cursor = p + 1;
    return true;
}

static void read_case(uint64_t v[FIELDS])
{
    static const char *const names[FIELDS] = {"K", "vA", "vB", "vC", "vD"};
    if (scan_plain_line(v))
        return;
    flush_answers(); /* the reader may wait for a typist, or end the program */
    v[K] = read_number(names[K], 1, MAX_K, "");
    for (int kind = A; kind <= D; kind++)
        v[kind] = read_number(names[kind], 0, 1000000000000000000, "");
}

/* A block of input is not there until it is full, so a T that could be typed does without. */
static void prepare_buffers(uint64_t cases)
{
    if (cases > 1000)
        read_byte = read_buffered_byte;
    for (int group = 0; group < 10000; group++)
        for (int place = 3, rest = group; place >= 0; place--, rest /= 10)
            groups[4 * group + place] = (char)('0' + rest % 10);
}
