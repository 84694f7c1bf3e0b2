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
    size_t kept = 0;
    for (size_t i = 0; i < text->size; i++) {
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

Difference compare(Bytes answers, Bytes output)
{
    const int line = first_different_line(answers, output);
    return (Difference){line, line > 0 && same_but_for_spaces(answers, output)};
}
