#include "text.h"

#include <ctype.h>
#include <regex.h>
#include <stdarg.h>

static void *present(void *memory)
{
    if (!memory) {
        fputs("the judge is out of memory\n", stderr);
        exit(2);
    }
    return memory;
}

void *allocate(size_t size)
{
    return present(calloc(size + 1, 1));
}

void *resized(void *memory, size_t size)
{
    return present(realloc(memory, size));
}

/* The room doubles whenever the count is a power of two. One item is spare, for a list's NULL. */
void *grown(void *items, int count, size_t item_size)
{
    const bool is_full = (count & (count - 1)) == 0;
    return is_full ? resized(items, (2 * (size_t)count + 2) * item_size) : items;
}

int64_t smaller(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

int64_t larger(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

Bytes bytes_of(const char *text)
{
    return (Bytes){(char *)text, strlen(text)};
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

const char *with_commas(int number)
{
    if (number < 1000)
        return format("%d", number);
    return format("%s,%03d", with_commas(number / 1000), number % 1000);
}

const char *several(int number, const char *noun)
{
    return format("%s %s%s", with_commas(number), noun, number == 1 ? "" : "s");
}

const char *quoted(const char *word)
{
    if (!matches(word, "[^A-Za-z0-9_./+-]"))
        return word;
    return format("'%s'", replaced(word, "'", "'\\''"));
}

const char *plain_number(const char *word)
{
    const bool is_negative = word[0] == '-';
    const char *digits = word + (is_negative || word[0] == '+');
    if (!*digits || digits[strspn(digits, "0123456789")] != '\0')
        return NULL;
    while (digits[0] == '0' && digits[1] != '\0')
        digits++;
    if (!is_negative || digits[0] == '0')
        return digits;
    return digits == word + 1 ? word : format("-%s", digits);
}

bool equal(const char *a, const char *b)
{
    return strcmp(a, b) == 0;
}

bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

int compare_naturally(const char *a, const char *b)
{
    while (*a && *b) {
        const size_t a_digits = strspn(a, "0123456789"), b_digits = strspn(b, "0123456789");
        if (a_digits > 0 && b_digits > 0 && a_digits != b_digits)
            return a_digits < b_digits ? -1 : 1;
        if (*a != *b)
            break;
        a++;
        b++;
    }
    return (unsigned char)*a - (unsigned char)*b;
}

/* NULL if it is malformed. Compiling takes far longer than matching, so it is done once. */
static const regex_t *compiled(const char *pattern)
{
    static List patterns;
    static struct {
        regex_t *at;
        int count;
    } known;
    for (int i = 0; i < known.count; i++)
        if (equal(patterns.at[i], pattern))
            return &known.at[i];
    regex_t regex;
    const int error = regcomp(&regex, pattern, REG_EXTENDED);
    if (error)
        return NULL;
    add(&patterns, format("%s", pattern));
    APPEND(&known, regex);
    return &known.at[known.count - 1];
}

bool is_pattern(const char *pattern)
{
    return compiled(pattern) != NULL;
}

/* Callers check a user's pattern with is_pattern first, so a malformed one here is a bug in the
 * judge. */
static const regex_t *well_formed(const char *pattern)
{
    const regex_t *const regex = compiled(pattern);
    if (!regex) {
        fprintf(stderr, "the judge cannot read the regular expression %s\n", pattern);
        exit(2);
    }
    return regex;
}

Range find_pattern(const char *text, const char *pattern)
{
    regmatch_t match;
    const int failed = regexec(well_formed(pattern), text, 1, &match, 0);
    return failed ? (Range){NOWHERE, NOWHERE} : (Range){(int)match.rm_so, (int)match.rm_eo};
}

int place_of_match(List list, const char *pattern)
{
    const regex_t *const regex = well_formed(pattern);
    for (int i = 0; i < list.count; i++)
        if (regexec(regex, list.at[i], 0, NULL, 0) == 0)
            return i;
    return list.count;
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
    const Range found = find_pattern(text, pattern);
    return found.start == NOWHERE ? text : format("%.*s%s", found.start, text, text + found.end);
}

const char *rewritten(const char *text, const char *pattern, const char *template)
{
    regmatch_t parts[10];
    const int failed = regexec(well_formed(pattern), text, LENGTH(parts), parts, 0);
    if (failed)
        return NULL;
    List pieces = {0};
    for (const char *c = template; *c; c++) {
        if (*c == '\\') {
            c++;
            const regmatch_t part = parts[*c - '0'];
            add(&pieces, copy_of(text + larger(part.rm_so, 0), (size_t)(part.rm_eo - part.rm_so)));
        } else {
            add(&pieces, copy_of(c, 1));
        }
    }
    const char *const result = joined(pieces, "");
    free_items(pieces);
    return result;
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

const char *first_few(List list)
{
    enum { FEW = 5 };
    if (list.count <= FEW)
        return joined(list, ", ");
    return format("%s and %d more", joined((List){list.at, FEW}, ", "), list.count - FEW);
}

bool contains(List list, const char *item)
{
    for (int i = 0; i < list.count; i++)
        if (equal(list.at[i], item))
            return true;
    return false;
}

List values_of(List lines, const char *key)
{
    List values = {0};
    for (int i = 0; i < lines.count; i++)
        if (starts_with(lines.at[i], key) && lines.at[i][strlen(key)] == ' ')
            add(&values, lines.at[i] + strlen(key) + 1);
    return values;
}

const char *value_of(List lines, const char *key, const char *fallback)
{
    for (int i = lines.count - 1; i >= 0; i--)
        if (starts_with(lines.at[i], key) && lines.at[i][strlen(key)] == ' ')
            return lines.at[i] + strlen(key) + 1;
    return fallback;
}

void free_items(List list)
{
    for (int i = 0; i < list.count; i++)
        free((void *)list.at[i]);
    free((void *)list.at);
}
