/* Splits the text of `fields` into its words. */
#include "parsing.h"

#define SPACES " \t\n\r"

/* No expression is this deep, and looking further for each bracket would be slow. */
enum { DEEPEST = 200 };

static bool follows_function(const char *word, const char *bracket)
{
    if (bracket - word < 3 || (bracket - word > 3 && is_in_name(bracket[-4])))
        return false;
    const char *const name = bracket - 3;
    return starts_with(name, "min") || starts_with(name, "max") || starts_with(name, "len") ||
           starts_with(name, "sum");
}

/* An expression's bracket follows an operator or a function, and closes with no space between.
 * Gives the length up to and with its ), or 0 for a group's bracket. */
static size_t expression_bracket(const char *word, const char *bracket)
{
    const bool follows_dots = bracket - word >= 2 && starts_with(bracket - 2, "..");
    const bool may_open = bracket == word || strchr("+-*/%^,", bracket[-1]) || follows_dots ||
                          follows_function(word, bracket);
    if (!may_open || bracket[1] == '/' || bracket[1] == '"')
        return 0;
    int depth = 0;
    for (const char *c = bracket; !strchr(SPACES, *c) && depth < DEEPEST; c++) {
        depth += (*c == '(') - (*c == ')');
        if (depth == 0)
            return (size_t)(c + 1 - bracket);
    }
    return 0;
}

static size_t length_through(const char *word, const char *closers)
{
    const size_t length = 1 + strcspn(word + 1, closers);
    return length + (word[length] != '\0');
}

static size_t length_of_word(const char *word)
{
    if (*word == '[')
        return strcspn(word, SPACES);
    if (*word == '{')
        return length_through(word, "}");
    if (*word == '"')
        return length_through(word, "\"" SPACES);
    if (starts_with(word, "|\""))
        return 1;
    size_t length = strcspn(word, "()" SPACES);
    while (word[length] == '(' && expression_bracket(word, word + length) > 0) {
        length += expression_bracket(word, word + length);
        length += strcspn(word + length, "()" SPACES);
    }
    return length > 0 ? length : 1;
}

List words_of_fields(const char *text, int most)
{
    List words = {0};
    text += strspn(text, SPACES);
    while (*text && words.count < most) {
        const size_t length = length_of_word(text);
        add(&words, copy_of(text, length));
        text += length + strspn(text + length, SPACES);
    }

    return words;
}
