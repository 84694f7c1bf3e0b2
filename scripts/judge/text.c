#include "text.h"

#include "terminal.h"
#include <ctype.h>
#include <regex.h>
#include <stdarg.h>

static void *present(void *memory)
{
    if (!memory) {
        fputs("judge.sh: out of memory\n", stderr);
        exit(2);
    }
    return memory;
}

void *allocate(size_t size)
{
    return present(calloc(size + 1, 1));
}

/* The room doubles whenever the count is a power of two. One item is spare, for a list's NULL. */
void *grown(void *items, int count, size_t item_size)
{
    const bool is_full = (count & (count - 1)) == 0;
    return is_full ? present(realloc(items, (2 * (size_t)count + 2) * item_size)) : items;
}

char *format(const char *pattern, ...)
{
    va_list values;
    va_start(values, pattern);
    const size_t size = (size_t)vsnprintf(NULL, 0, pattern, values) + 1;
    va_end(values);
    char *const text = allocate(size);
    va_start(values, pattern);
    vsnprintf(text, size, pattern, values);
    va_end(values);
    return text;
}

char *copy_of(const char *start, size_t length)
{
    return memcpy(allocate(length), start, length);
}

char *lower_case(const char *text)
{
    char *const lower = format("%s", text);
    for (char *c = lower; *c; c++)
        *c = (char)tolower((unsigned char)*c);
    return lower;
}

char *replaced(const char *text, const char *from, const char *to)
{
    List parts = {0};
    for (const char *found = strstr(text, from); found; found = strstr(text, from)) {
        add(&parts, copy_of(text, (size_t)(found - text)));
        text = found + strlen(from);
    }
    add(&parts, format("%s", text));
    char *const result = joined(parts, to);
    free_items(parts);
    return result;
}

const char *quoted(const char *word)
{
    if (!matches(word, "[^A-Za-z0-9_./+-]"))
        return word;
    return format("'%s'", replaced(word, "'", "'\\''"));
}

bool equal(const char *a, const char *b)
{
    return strcmp(a, b) == 0;
}

bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static regex_t compiled(const char *pattern)
{
    regex_t regex;
    const int error = regcomp(&regex, pattern, REG_EXTENDED);
    if (error)
        die(format("%s is not a regular expression", pattern));
    return regex;
}

int place_of_match(List list, const char *pattern)
{
    regex_t regex = compiled(pattern);
    int i = 0;
    while (i < list.count && regexec(&regex, list.at[i], 0, NULL, 0) != 0)
        i++;
    regfree(&regex);
    return i;
}

const char *first_match(List list, const char *pattern)
{
    const int place = place_of_match(list, pattern);
    return place < list.count ? list.at[place] : NULL;
}

bool matches(const char *text, const char *pattern)
{
    return first_match((List){&text, 1}, pattern) != NULL;
}

const char *without(const char *text, const char *pattern)
{
    regex_t regex = compiled(pattern);
    regmatch_t match;
    const int missing = regexec(&regex, text, 1, &match, 0);
    regfree(&regex);
    return missing ? text : format("%.*s%s", (int)match.rm_so, text, text + match.rm_eo);
}

void add(List *list, const char *item)
{
    list->at = grown(list->at, list->count, sizeof *list->at);
    list->at[list->count++] = item;
    list->at[list->count] = NULL;
}

void add_all(List *list, List more)
{
    for (int i = 0; i < more.count; i++)
        add(list, more.at[i]);
}

List list_of(const char *first, ...)
{
    List list = {0};
    va_list rest;
    va_start(rest, first);
    for (const char *item = first; item; item = va_arg(rest, const char *))
        add(&list, item);
    va_end(rest);
    return list;
}

List split(const char *text, const char *separators)
{
    List parts = {0};
    text += strspn(text, separators);
    while (*text) {
        const size_t length = strcspn(text, separators);
        add(&parts, copy_of(text, length));
        text += length + strspn(text + length, separators);
    }
    return parts;
}

char *joined(List list, const char *separator)
{
    size_t size = 0;
    for (int i = 0; i < list.count; i++)
        size += strlen(list.at[i]) + strlen(separator);
    char *const text = allocate(size);
    char *end = text;
    for (int i = 0; i < list.count; i++) {
        end = stpcpy(end, i > 0 ? separator : "");
        end = stpcpy(end, list.at[i]);
    }
    return text;
}

bool contains(List list, const char *item)
{
    for (int i = 0; i < list.count; i++)
        if (equal(list.at[i], item))
            return true;
    return false;
}

void free_items(List list)
{
    for (int i = 0; i < list.count; i++)
        free((void *)list.at[i]);
    free((void *)list.at);
}
