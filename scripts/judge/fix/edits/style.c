#include "style.h"

#include <ctype.h>

/* In tokens, to either side. */
enum { FEW_LINES = 50, PAGE = 400 };

#define DIGITS "0123456789"

const char *modulus_name_at(const Code *code, int at)
{
    const int start = code->modulus_at;
    return at > start && at <= after_expression(code, start) ? NULL : code->modulus_name;
}

/* Two names of one letter that are neighbours in the alphabet. */
static bool are_neighbours(const char *a, const char *b)
{
    return a[1] == '\0' && b[1] == '\0' && abs(a[0] - b[0]) == 1;
}

/* Two names that are the same up to a number, as cache and cache2 are. */
static bool are_numbered(const char *a, const char *b)
{
    const size_t stem = strcspn(a, DIGITS);
    return a[0] == b[0] && stem == strcspn(b, DIGITS) && strncmp(a, b, stem) == 0;
}

/* Whether a name stands next to the token: in a list, a chain of >>, or a product. */
static bool stands_beside(const Code *code, int at, const char *name)
{
    for (int side = -1; side <= 1; side += 2)
        if (equal(token_at(code, at + 2 * side)->text, name) &&
            is_among(token_at(code, at + side), " , >> * "))
            return true;
    return false;
}

List siblings_of(const Code *code, int at)
{
    const char *const name = token_at(code, at)->text;
    List siblings = {0};
    for (int i = at - PAGE; i < at + PAGE; i++) {
        const Token *const other = token_at(code, i);
        if (other->kind != NAME || equal(name, other->text) || contains(siblings, other->text))
            continue;
        const bool is_near = (are_neighbours(name, other->text) || stands_beside(code, i, name)) &&
                             after_variable(code, i) != NOWHERE;
        if (is_near || (are_numbered(name, other->text) && is_name(other)))
            add(&siblings, other->text);
    }
    return siblings;
}

/* Whether two names differ only in letter case, by one letter, or by a swap, as in pritnf. */
static bool are_spelt_alike(const char *a, const char *b)
{
    const size_t longest = (size_t)larger((int64_t)strlen(a), (int64_t)strlen(b));
    while (*a && tolower((unsigned char)*a) == tolower((unsigned char)*b)) {
        a++;
        b++;
    }
    if (longest < 3 || !*a || !*b)
        return strlen(a) + strlen(b) <= (longest >= 3);
    const bool are_swapped = a[0] == b[1] && a[1] == b[0] && equal(a + 2, b + 2);
    return equal(a + 1, b) || equal(a, b + 1) || equal(a + 1, b + 1) || are_swapped;
}

List spellings_of(const Code *code, int at)
{
    const char *const name = token_at(code, at)->text;
    List known = split("printf scanf getchar putchar return while else main include", " ");
    for (int i = at - PAGE; i < at + PAGE; i++)
        if (token_at(code, i)->kind == NAME && !contains(known, token_at(code, i)->text))
            add(&known, token_at(code, i)->text);
    List spellings = {0};
    for (int i = 0; i < known.count; i++)
        if (!equal(name, known.at[i]) && are_spelt_alike(name, known.at[i]))
            add(&spellings, known.at[i]);
    free((void *)known.at);
    return spellings;
}

/* 0, -1, 1, -2, 2 and so on. */
static int offset_of(int step)
{
    return step % 2 == 0 ? step / 2 : -(step + 1) / 2;
}

List variables_near(const Code *code, int at)
{
    List names = list_of(token_at(code, at)->text, NULL);
    for (int step = 1; step < 2 * FEW_LINES; step++) {
        const int place = at + offset_of(step);
        if (after_variable(code, place) != NOWHERE && !contains(names, token_at(code, place)->text))
            add(&names, token_at(code, place)->text);
    }
    return (List){names.at + 1, names.count - 1};
}

bool is_spaced_at(const Code *code, int at)
{
    for (int step = 0; step < 2 * PAGE; step++) {
        const Token *const token = token_at(code, at + offset_of(step));
        const Token *const before = token_at(code, at + offset_of(step) - 1);
        if (token->kind == SYMBOL && token->within == token_at(code, at)->within &&
            is_among(token, ARITHMETIC "= += << >> < <= == != | & ") && ends_value(before))
            return token->start > before->end;
    }
    return true;
}

const char *line_break_of(const Code *code)
{
    const char *const first = code->tokens.source + end_of_line(code->tokens.source, 0);
    if (first[0] == '\r')
        return first[1] == '\n' ? "\r\n" : "\r";
    return "\n";
}

const char *outer_indentation(const Code *code, int at)
{
    const size_t own = strlen(indentation_at(code, at));
    for (int i = at; i >= 0 && i > at - PAGE; i--)
        if (starts_line(code, i) && strlen(indentation_at(code, i)) < own)
            return indentation_at(code, i);
    return "";
}
