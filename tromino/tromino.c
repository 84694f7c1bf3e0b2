/* BOJ 32273: find the hole of a 2^K x 2^K board from how many trominoes of each kind cover it.
 * Idea:   the recursion has a closed form (proved in README.md). For a side n and a hole (x, y),
 *             vA + vB + vC + vD     = (n^2 - 1) / 3
 *             (vC + vD) - (vA + vB) = n - 1 - 2x
 *             (vB + vD) - (vA + vC) = n - 1 - 2y
 *             (vA + vD) - (vB + vC) = (-1)^(x + y)
 *         These fix all four counts, so a hole on the board that meets them is the answer.
 * Cost:   O(1) a case. The time goes on 25 MB of text, which is parsed eight digits at a time.
 * Tested: against a search of the recursion itself: every hole to K = 6, and for every K the
 *         corners, edges, random holes and counts that break a single condition.
 * Build:  cc -O2 tromino.c */
#include <inttypes.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The numbers of a case. A count is at most 10^18, so all four add up to less than 2^63. */
enum { K, A, B, C, D, FIELDS, MAX_K = 30 };
#define MAX_COUNT UINT64_C(1000000000000000000)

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

enum { BUFFER = 1 << 17 };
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

/* From 8 digits to 10, where most holes of a large board lie, takes one path. */
static inline char *put_number(char *to, uint32_t value)
{
    const uint32_t high = value / 100000000;
    const uint32_t middle = value / 10000 - 10000 * high;
    const uint32_t low = value % 10000;
    if (value < 10000)
        return put_group(to, low, 1 + (low > 9) + (low > 99) + (low > 999));
    if (value < 10000000) {
        to = put_group(to, middle, 1 + (middle > 9) + (middle > 99));
    } else {
        to = put_group(to, high, (high > 0) + (high > 9));
        to = put_group(to, middle, 4);
    }
    return put_group(to, low, 4);
}

static void print_hole(Hole hole)
{
    char *to = output_end;
    if (hole.exists) {
        to = put_number(to, hole.x);
        *to = ' ';
        to = put_number(to + 1, hole.y);
    } else {
        memcpy(to, "-1 -1", sizeof "-1 -1");
        to += strlen("-1 -1");
    }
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

/* Eight bytes, the first one lowest, with the digits turned into 0..9. It is independent of byte
 * order, yet compilers make it a single load. */
static inline uint64_t load_word(const unsigned char *p)
{
    const uint64_t bytes = (uint64_t)p[0] | (uint64_t)p[1] << 8 | (uint64_t)p[2] << 16 |
                           (uint64_t)p[3] << 24 | (uint64_t)p[4] << 32 | (uint64_t)p[5] << 40 |
                           (uint64_t)p[6] << 48 | (uint64_t)p[7] << 56;
    return bytes ^ 0x3030303030303030;
}

/* The top bit of the first byte that is no digit, and perhaps of later ones. Only 0..9 are below
 * 128 both before and after adding 118. */
static inline uint64_t non_digits(uint64_t word)
{
    return (word | (word + 0x7676767676767676)) & 0x8080808080808080;
}

/* Each step joins neighbours: digits into pairs, pairs into fours, fours into eight. */
static inline uint64_t join_digits(uint64_t word)
{
    word = (word * 10 + (word >> 8)) & 0x00FF00FF00FF00FF;
    word = (word * (100 << 16 | 1)) >> 16 & 0x0000FFFF0000FFFF;
    return (word * (UINT64_C(10000) << 32 | 1)) >> 32;
}

/* The value of the digits so far, and the byte after them. */
typedef struct {
    uint64_t value;
    const unsigned char *end;
} Digits;

static inline bool is_digit(int32_t c)
{
    return c >= '0' && c <= '9';
}

/* One by one, which is quickest where few follow. It stops before the value could wrap. */
static inline Digits append_digits(Digits digits)
{
    for (; is_digit(*digits.end) && digits.value <= MAX_COUNT; digits.end++)
        digits.value = digits.value * 10 + (*digits.end - (uint64_t)'0');
    return digits;
}

/* The 0 to 7 digits that start a word. Their number is hard to predict, so nothing branches on it:
 * the first non-digit's bit becomes 256^count, and the product moves count into the top byte. */
static inline Digits append_part(Digits digits, uint64_t word)
{
    static const uint32_t powers[8] = {1, 10, 100, 1000, 10000, 100000, 1000000, 10000000};
    const uint64_t lowest_bit = non_digits(word) & (0 - non_digits(word));
    const uint64_t count = (lowest_bit >> 7) * 0x0001020304050607 >> 56;
    digits.value = digits.value * powers[count] + join_digits(word << 8 << (56 - 8 * count));
    digits.end += count;
    return digits;
}

static inline Digits scan_count(const unsigned char *p)
{
    Digits digits = {0, p};
    const uint64_t first = load_word(p);
    if (non_digits(first))
        return is_digit(p[1]) ? append_part(digits, first) : append_digits(digits);
    digits.value = join_digits(first);
    digits.end += 8;
    const uint64_t second = load_word(p + 8);
    if (non_digits(second))
        return append_part(digits, second);
    digits.value = digits.value * 100000000 + join_digits(second);
    digits.end += 8;
    return append_digits(digits);
}

static inline bool is_blank(int32_t c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

/* Moves past blanks, and a plus sign between them and a digit, and counts the lines that end.
 * The loop at the end would do alone: what stands before it is quicker for the usual gaps. */
static inline const unsigned char *skip_blanks(const unsigned char *p, uint64_t *lines)
{
    if (p[0] == ' ' && p[1] >= '0')
        return p + 1;
    if (p[0] == '\n' && p[1] >= '0') {
        ++*lines;
        return p + 1;
    }
    while (p[0] == ' ' && p[1] == ' ')
        p++;
    for (; is_blank(*p); p++) {
        *lines += ends_line(p[0], p[1]);
        if (p[1] == '+' && is_digit(p[2]))
            return p + 2;
    }
    return p;
}

/* Takes the next case if it is legal, in ASCII, and wholly in the buffer; otherwise it takes
 * nothing. No step gets past a stray byte, so it is enough to look for a blank at the end. */
static bool scan_case(uint64_t v[FIELDS])
{
    uint64_t lines = 0;
    Digits digits = {0, skip_blanks(cursor - 1, &lines)}; /* from the byte of `current` */
    digits = append_digits(digits);
    if (digits.value < 1 || digits.value > MAX_K)
        return false;
    v[K] = digits.value;
    for (int kind = A; kind <= D; kind++) {
        digits = scan_count(skip_blanks(digits.end, &lines));
        if (digits.value > MAX_COUNT)
            return false;
        v[kind] = digits.value;
    }
    if (!is_blank(*digits.end))
        return false;
    line += lines;
    current = *digits.end;
    cursor = digits.end + 1;
    return true;
}

static void read_case(uint64_t v[FIELDS])
{
    static const char *const names[FIELDS] = {"K", "vA", "vB", "vC", "vD"};
    const bool scanned = !utf16 && cursor > input && scan_case(v);
    if (scanned)
        return;
    flush_answers(); /* the reader may wait for a typist, or end the program */
    v[K] = read_number(names[K], 1, MAX_K, "");
    for (int kind = A; kind <= D; kind++)
        v[kind] = read_number(names[kind], 0, MAX_COUNT, "");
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
