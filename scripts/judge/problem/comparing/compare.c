#include "compare.h"

#include "../../base/files.h"
#include <ctype.h>
#include <strings.h>

static const struct {
    const char *name;
    Spacing spacing;
    bool ignores_case;
} named[] = {{"lines", ALL_BUT_LINE_ENDS, false},
             {"words", NO_SPACE, false},
             {"words-any-case", NO_SPACE, true}};

/* A stretch of a text, with no NUL after it. */
typedef struct {
    const char *at;
    size_t size;
} Stretch;

static size_t trimmed(const char *text, size_t size, const char *unwanted)
{
    while (size > 0 && text[size - 1] != '\0' && strchr(unwanted, text[size - 1]))
        size--;
    return size;
}

void tidy(Bytes *text)
{
    const bool may_have_some =
        strlen(text->at) < text->size || strstr(text->at, " \n") || strpbrk(text->at, "\t\r");
    size_t kept = may_have_some ? 0 : text->size;
    for (size_t i = kept; i < text->size; i++) {
        if (text->at[i] == '\n')
            kept = trimmed(text->at, kept, " \t\r");
        text->at[kept++] = text->at[i];
    }
    text->size = trimmed(text->at, kept, " \t\r\n");
    text->at[text->size] = '\0';
}

static bool line_ends_at(Bytes text, size_t i)
{
    return i == text.size || text.at[i] == '\n';
}

static int first_different_line(Bytes a, Bytes b)
{
    int line = 1;
    size_t i = 0;
    for (; i < a.size && i < b.size && a.at[i] == b.at[i]; i++)
        line += a.at[i] == '\n';
    if (i == a.size && i == b.size)
        return 0;
    const bool one_goes_on = i > 0 && line_ends_at(a, i) && line_ends_at(b, i);
    return one_goes_on ? line + 1 : line;
}

static size_t after_spaces(Bytes text, size_t i)
{
    while (i < text.size && isspace((unsigned char)text.at[i]))
        i++;
    return i;
}

/* Whether two texts differ only in white space. `1 2` and `12` do. `12 3` and `1 23` do not, as
 * each has a gap that the other lacks. */
static bool same_but_for_spaces(Bytes a, Bytes b)
{
    size_t i = after_spaces(a, 0), j = after_spaces(b, 0);
    bool a_has_own_gap = false, b_has_own_gap = false;
    while (i < a.size && j < b.size && a.at[i] == b.at[j]) {
        const bool a_has_gap = line_ends_at(a, i + 1) || isspace((unsigned char)a.at[i + 1]);
        const bool b_has_gap = line_ends_at(b, j + 1) || isspace((unsigned char)b.at[j + 1]);
        a_has_own_gap |= a_has_gap && !b_has_gap;
        b_has_own_gap |= b_has_gap && !a_has_gap;
        i = after_spaces(a, i + 1);
        j = after_spaces(b, j + 1);
    }
    return i == a.size && j == b.size && !(a_has_own_gap && b_has_own_gap);
}

/* Unlike strtod, it takes no inf, nan or hexadecimal. */
static bool read_decimal(Stretch word, double *number)
{
    char *end = NULL;
    *number = strtod(word.at, &end);
    return word.size > 0 && end == word.at + word.size &&
           strspn(word.at, "+-.0123456789eE") == word.size;
}

bool is_decimal(const char *word)
{
    double number = 0;
    return read_decimal((Stretch){word, strlen(word)}, &number);
}

static double magnitude(double number)
{
    return number < 0 ? -number : number;
}

static bool are_equal(Stretch a, Stretch b)
{
    return a.size == b.size && memcmp(a.at, b.at, a.size) == 0;
}

static bool words_agree(Stretch answer, Stretch word, Comparison comparison)
{
    if (are_equal(answer, word))
        return true;
    double wanted = 0, got = 0;
    const bool are_numbers = comparison.has_tolerance && read_decimal(answer, &wanted) &&
                             read_decimal(word, &got) && wanted - wanted == 0; /* it is finite */
    if (!are_numbers)
        return comparison.ignores_case && answer.size == word.size &&
               strncasecmp(answer.at, word.at, word.size) == 0;
    const double error = magnitude(got - wanted);
    return error <= comparison.absolute || error <= comparison.relative * magnitude(wanted);
}

/* Takes the white space at a place, or else the word there. Either may be empty. */
static Stretch take(Bytes text, size_t *place, bool takes_space)
{
    const size_t start = *place;
    while (*place < text.size && (isspace((unsigned char)text.at[*place]) != 0) == takes_space)
        (*place)++;
    return (Stretch){text.at + start, *place - start};
}

static int count_breaks(Stretch space)
{
    int breaks = 0;
    for (size_t i = 0; i < space.size; i++)
        breaks += space.at[i] == '\n';
    return breaks;
}

static bool spaces_agree(Stretch wanted, Stretch got, Spacing spacing)
{
    if (spacing == ALL_SPACE)
        return are_equal(wanted, got);
    return spacing == NO_SPACE || count_breaks(wanted) == count_breaks(got);
}

/* Gives the number of the answer's line on which they first differ, or 0. */
static int first_different_word(Bytes answer, Bytes output, Comparison comparison)
{
    size_t i = 0, j = 0;
    for (int line = 1; i < answer.size || j < output.size;) {
        const Stretch wanted_space = take(answer, &i, true), space = take(output, &j, true);
        const bool has_one_ended = i == answer.size || j == output.size;
        if (!spaces_agree(wanted_space, space, comparison.spacing))
            return line + (has_one_ended && comparison.spacing != ALL_SPACE);
        line += count_breaks(wanted_space);
        const Stretch wanted = take(answer, &i, false), word = take(output, &j, false);
        if (!words_agree(wanted, word, comparison))
            return line;
    }
    return 0;
}

/* With a tolerance, numbers may differ in length, so spaces that line them up cannot count. */
Difference compare(Bytes answer, Bytes output, Comparison comparison)
{
    if (answer.size == output.size && memcmp(answer.at, output.at, output.size) == 0)
        return (Difference){0};
    if (comparison.spacing != ALL_SPACE) {
        tidy(&answer);
        tidy(&output);
    }
    const bool is_exact = comparison.spacing == ALL_BUT_LINE_ENDS && !comparison.has_tolerance;
    const int line = is_exact ? first_different_line(answer, output)
                              : first_different_word(answer, output, comparison);
    return (Difference){line, .only_spaces = line > 0 && same_but_for_spaces(answer, output)};
}

Difference compare_files(const char *answer, const char *output, Comparison comparison)
{
    const Bytes wanted = read_bytes(answer), got = read_bytes(output);
    const Difference difference = compare(wanted, got, comparison);
    free(wanted.at);
    free(got.at);
    return difference;
}

bool choose_comparison(Comparison *comparison, const char *name)
{
    for (int i = 0; i < LENGTH(named); i++) {
        if (equal(named[i].name, name)) {
            comparison->spacing = named[i].spacing;
            comparison->ignores_case = named[i].ignores_case;
            return true;
        }
    }
    return false;
}

const char *forgiving_comparison(const char *answer, const char *output, Comparison comparison)
{
    for (int i = 0; i < LENGTH(named); i++) {
        choose_comparison(&comparison, named[i].name);
        if (compare_files(answer, output, comparison).line == 0)
            return named[i].name;
    }
    return NULL;
}
