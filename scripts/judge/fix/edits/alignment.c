/* Levenshtein's distance, over pieces. */
#include "alignment.h"

#include <ctype.h>

enum { MOST_PIECES = 300, UNLIKE = 4, OTHER_NUMBER = 2, OTHER_DECIMALS = 1 };

typedef struct {
    const char *text;
    int starts[MOST_PIECES + 1];
    int count;
} Pieces;

typedef struct {
    Pieces got, expected;
    int costs[MOST_PIECES + 1][MOST_PIECES + 1]; /* of all that follows a piece of each */
} Alignment;

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static bool is_letter(char c)
{
    return isalpha((unsigned char)c) || (unsigned char)c > 127;
}

static int piece_length(const char *text)
{
    int length = 1;
    while (is_letter(text[0]) && is_letter(text[length]))
        length++;
    while (is_digit(text[0]) &&
           (is_digit(text[length]) || (text[length] == '.' && is_digit(text[length + 1]))))
        length++;
    return length;
}

static Pieces pieces_of(const char *text)
{
    Pieces pieces = {.text = text};
    for (int start = 0; text[start] && pieces.count < MOST_PIECES;) {
        start += piece_length(text + start);
        pieces.count++;
        pieces.starts[pieces.count] = start;
    }
    return pieces;
}

/* Whether both numbers have a point, and are the same up to the digit after it. */
static bool differ_in_decimals(const char *a, const char *b)
{
    const size_t whole = strspn(a, "0123456789");
    return a[whole] == '.' && is_digit(a[whole + 1]) && strncmp(a, b, whole + 2) == 0;
}

/* The cost of putting one piece in place of another. A number is never paired with a word. */
static int cost_of_pair(const Alignment *alignment, int i, int j)
{
    const Pieces *const got = &alignment->got, *const expected = &alignment->expected;
    const char *const a = got->text + got->starts[i], *const b =
                                                          expected->text + expected->starts[j];
    const int length = got->starts[i + 1] - got->starts[i];
    if (length == expected->starts[j + 1] - expected->starts[j] &&
        memcmp(a, b, (size_t)length) == 0)
        return 0;
    if (is_digit(*a) && is_digit(*b))
        return differ_in_decimals(a, b) ? OTHER_DECIMALS : OTHER_NUMBER;
    return is_digit(*a) || is_digit(*b) ? 3 * UNLIKE : UNLIKE;
}

static Alignment *align(const char *got, const char *expected)
{
    Alignment *const alignment = resized(NULL, sizeof *alignment);
    alignment->got = pieces_of(got);
    alignment->expected = pieces_of(expected);
    const int rows = alignment->got.count, columns = alignment->expected.count;
    for (int i = rows; i >= 0; i--) {
        for (int j = columns; j >= 0; j--) {
            int64_t cost = (int64_t)UNLIKE * (rows - i + columns - j);
            if (i < rows && j < columns)
                cost = smaller(alignment->costs[i + 1][j + 1] + cost_of_pair(alignment, i, j),
                               UNLIKE +
                                   smaller(alignment->costs[i + 1][j], alignment->costs[i][j + 1]));
            alignment->costs[i][j] = (int)cost;
        }
    }
    return alignment;
}

/* Text past the first MOST_PIECES pieces adds the difference in its length. */
int distance_between(const char *got, const char *expected)
{
    Alignment *const alignment = align(got, expected);
    const int got_rest = (int)strlen(got + alignment->got.starts[alignment->got.count]);
    const int expected_rest =
        (int)strlen(expected + alignment->expected.starts[alignment->expected.count]);
    const int distance = alignment->costs[0][0] + abs(got_rest - expected_rest);
    free(alignment);
    return distance;
}

/* A mismatch that touches the last one is merged with it. */
static void add_mismatch(Mismatches *mismatches, Mismatch more)
{
    Mismatch *const last = mismatches->count > 0 ? &mismatches->at[mismatches->count - 1] : NULL;
    if (last && last->got.end == more.got.start && last->expected.end == more.expected.start) {
        last->got.end = more.got.end;
        last->expected.end = more.expected.end;
    } else {
        APPEND(mismatches, more);
    }
}

Mismatches find_mismatches(const char *got, const char *expected)
{
    Alignment *const alignment = align(got, expected);
    const int *const in_got = alignment->got.starts, *const in_expected =
                                                         alignment->expected.starts;
    const int rows = alignment->got.count, columns = alignment->expected.count;
    Mismatches mismatches = {0};
    for (int i = 0, j = 0; i < rows || j < columns;) {
        const int cost = alignment->costs[i][j];
        const int pair = i < rows && j < columns ? cost_of_pair(alignment, i, j) : NOWHERE;
        const bool takes_both = pair != NOWHERE && cost == alignment->costs[i + 1][j + 1] + pair;
        const bool takes_got =
            takes_both || (i < rows && cost == alignment->costs[i + 1][j] + UNLIKE);
        const int next_i = i + takes_got, next_j = j + (takes_both || !takes_got);
        if (!takes_both || pair >= UNLIKE)
            add_mismatch(&mismatches, (Mismatch){{in_got[i], in_got[next_i]},
                                                 {in_expected[j], in_expected[next_j]}});
        i = next_i;
        j = next_j;
    }
    free(alignment);
    return mismatches;
}
