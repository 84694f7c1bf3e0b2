#include "compare.h"

#include <ctype.h>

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

static bool same_but_for_spaces(Bytes a, Bytes b)
{
    size_t i = after_spaces(a, 0), j = after_spaces(b, 0);
    while (i < a.size && j < b.size && a.at[i] == b.at[j]) {
        i = after_spaces(a, i + 1);
        j = after_spaces(b, j + 1);
    }
    return i == a.size && j == b.size;
}

bool is_decimal(const char *word)
{
    return matches(word, "^[-+]?([0-9]+\\.?[0-9]*|\\.[0-9]+)([eE][-+]?[0-9]+)?$");
}

static double magnitude(double number)
{
    return number < 0 ? -number : number;
}

/* The slack keeps an error of exactly the tolerance from failing by a double's rounding. */
static bool is_close(const char *answer, const char *word, double tolerance)
{
    if (equal(answer, word))
        return true;
    const double wanted = strtod(answer, NULL), error = magnitude(strtod(word, NULL) - wanted);
    const double scale = magnitude(wanted) > 1 ? magnitude(wanted) : 1;
    return is_decimal(answer) && is_decimal(word) && error / scale <= tolerance + 1e-15;
}

/* A line break is a word by itself. Gives "" at the end. */
static char *take_word(Bytes text, size_t *place)
{
    const size_t start = *place + strspn(text.at + *place, " \t");
    size_t length = strcspn(text.at + start, " \t\n");
    if (length == 0 && start < text.size)
        length = 1;
    *place = start + length;
    return copy_of(text.at + start, length);
}

static int first_line_beyond(Bytes answers, Bytes output, double tolerance)
{
    size_t i = 0, j = 0;
    for (int line = 1; i < answers.size || j < output.size;) {
        const bool have_both_more = i < answers.size && j < output.size;
        char *const answer = take_word(answers, &i);
        char *const word = take_word(output, &j);
        const bool is_same = have_both_more && is_close(answer, word, tolerance);
        line += answer[0] == '\n' && (is_same || !have_both_more);
        free(answer);
        free(word);
        if (!is_same)
            return line;
    }
    return 0;
}

Difference compare(Bytes answers, Bytes output, double tolerance)
{
    const int line = tolerance > 0 ? first_line_beyond(answers, output, tolerance)
                                   : first_different_line(answers, output);
    return (Difference){line, .only_spaces = line > 0 && same_but_for_spaces(answers, output)};
}
