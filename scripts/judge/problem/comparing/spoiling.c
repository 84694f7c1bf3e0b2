#include "spoiling.h"

#include <ctype.h>

#define SPACES " \t\r\n"

enum { CHANGES = 3 };

/* A checker may allow a small error, or a better value than the answer's, so one change is small,
 * one is far up, and one is far down. The small one keeps a word of 0 and 1 within those. */
static char *changed_number(const char *word, int change)
{
    const int start = (int)strcspn(word, "0123456789");
    char *const near = format("%s", word);
    if (change == 1)
        return format("%.*s9%s", start, word, word + start);
    if (change == 2)
        return format("0");
    char *last = near + strlen(near) - 1;
    while (!isdigit((unsigned char)*last))
        last--;
    *last ^= 1;
    return near;
}

static char *changed_word(const char *word, int change)
{
    static const char *const opposites[] = {"YES", "NO", "Yes", "No", "yes", "no"};
    if (strpbrk(word, "0123456789"))
        return changed_number(word, change);
    for (int i = 0; i < LENGTH(opposites) && change == 0; i++)
        if (equal(word, opposites[i]))
            return format("%s", opposites[i ^ 1]);

    /* Its first or its last letter becomes another of its own, if it has one. */
    char *const other = format("%s", word);
    char *const letter = change == 1 ? other : other + strlen(other) - 1;
    const char different = word[strspn(word, format("%c", *letter))];
    *letter = (char)(different && change < 2 ? different : 'a' + (*letter == 'a'));
    return other;
}

/* Of the word at a place, or of the last one before it. */
static size_t start_of_word(const char *text, size_t place)
{
    while (place > 0 && strchr(SPACES, text[place]))
        place--;
    while (place > 0 && !strchr(SPACES, text[place - 1]))
        place--;
    return place;
}

/* The word that is changed is the last, the first, or one in the middle. */
char *spoiled(const char *text, int way)
{
    const size_t size = strlen(text), places[] = {size, strspn(text, SPACES), size / 2};
    const size_t start = start_of_word(text, places[way / CHANGES]);
    const char *const word = copy_of(text + start, strcspn(text + start, SPACES));
    const char *const other = *word ? changed_word(word, way % CHANGES) : word;
    if (equal(other, word))
        return NULL;
    return format("%.*s%s%s", (int)start, text, other, text + start + strlen(word));
}

/* A checker that pairs words or lines with the answer's, as zip does, misses one of these. */
char *cut_short(const char *text, Cut cut)
{
    const size_t end = cut == END_OF_FIRST_LINE ? strcspn(text, "\n") : strlen(text);
    size_t start = start_of_word(text, end);
    while (cut == LAST_LINE && start > 0 && text[start - 1] != '\n')
        start--;
    if (start <= strspn(text, SPACES))
        return NULL;
    return format("%.*s%s", (int)start - 1, text, text[end] ? text + end : "\n");
}
