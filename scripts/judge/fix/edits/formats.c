#include "formats.h"

/* In the order in which arithmetic widens them. */
typedef enum { UNKNOWN, INT, LONG, LONG_LONG, FLOAT, DOUBLE } Type;

enum { FARTHEST_DECLARATION = 2000 };

#define TYPE_WORDS " int long float double char short unsigned signed const static void "
#define CONVERSION "%%|%[-+ #0-9.*]*[hlLzI0-9]*[a-zA-Z[]"

/* The type that the words up to a token spell. */
static Type type_spelt(const Code *code, int last)
{
    static const struct {
        const char *words;
        Type type;
    } types[] = {{"int ", INT},      {"long ", LONG},           {"long int ", LONG},
                 {"float ", FLOAT},  {"long long ", LONG_LONG}, {"long long int ", LONG_LONG},
                 {"double ", DOUBLE}};
    const char *words = "";
    for (int i = last; is_among(token_at(code, i), TYPE_WORDS); i--)
        if (!is_among(token_at(code, i), " const static "))
            words = format("%s %s", token_at(code, i)->text, words);
    for (int i = 0; i < LENGTH(types); i++)
        if (equal(types[i].words, words))
            return types[i].type;
    return UNKNOWN;
}

/* The last word of the type, if the name at a token is declared there, or else NOWHERE. */
static int type_before(const Code *code, int at)
{
    if (is_among(token_at(code, at - 1), TYPE_WORDS))
        return at - 1;
    if (!equal(token_at(code, at - 1)->text, ",") || token_at(code, at)->within != '{')
        return NOWHERE;
    while (!token_at(code, at)->starts_statement)
        at--;
    const int first = at;
    while (is_among(token_at(code, at), TYPE_WORDS))
        at++;
    return at > first ? at - 1 : NOWHERE;
}

/* A name has the type of its nearest declaration above. */
static Type type_of_name(const Code *code, int at)
{
    for (int i = at - 1; i > 0 && i > at - FARTHEST_DECLARATION; i--)
        if (equal(token_at(code, i)->text, token_at(code, at)->text) &&
            type_before(code, i) != NOWHERE)
            return type_spelt(code, type_before(code, i));
    return UNKNOWN;
}

/* The widest of its operands, casts among them. Indices and the arguments of calls do not count. */
static Type type_of_argument(const Code *code, int first, int end)
{
    Type widest = INT;
    for (int i = first; i < end; i++) {
        const Token *const token = token_at(code, i);
        Type type = INT;
        if (is_name(token))
            type = type_of_name(code, i);
        else if (is_among(token, TYPE_WORDS))
            type = is_among(token, " float double ") ? DOUBLE : UNKNOWN;
        else if (token->kind == NUMBER && !matches(token->text, "^[0-9]+$"))
            type = strchr(token->text, '.') ? DOUBLE : UNKNOWN;
        else if (token->kind == STRING || is_among(token, " < > <= >= == != . -> "))
            type = UNKNOWN;
        if (type == UNKNOWN)
            return UNKNOWN;
        widest = type > widest ? type : widest;
        if (is_name(token) && after_term(code, i) != NOWHERE)
            i = after_term(code, i) - 1;
    }
    return widest;
}

/* The format that suits the type. NULL if the given one does, or is not for a plain number. */
static const char *fitting_format(const char *given, Type type, bool is_scanf)
{
    static const char *const letters[] = {
        [INT] = "d", [LONG] = "ld", [LONG_LONG] = "lld", [FLOAT] = "f", [DOUBLE] = "lf"};
    const bool is_whole = matches(given, "^%[0-9]*l*[di]$"),
               is_real = matches(given, "^%[0-9.]*l?f$");
    if (type == UNKNOWN || (!is_whole && !is_real) || (!is_scanf && is_real && type >= FLOAT))
        return NULL;
    const char *const start = is_whole == (type < FLOAT) ? without(given, "[a-z]+$") : "%";
    const char *const fitting =
        format("%s%s", start, letters[type == DOUBLE && !is_scanf ? FLOAT : type]);
    return equal(fitting, replaced(given, "i", "d")) ? NULL : fitting;
}

static void add_formats_of_call(Patch *patch, const Code *code, int name)
{
    const Token *const string = token_at(code, name + 2);
    const bool is_scanf = equal(token_at(code, name)->text, "scanf");
    int comma = name + 3, from = 0;
    while (equal(token_at(code, comma)->text, ",")) {
        const Range found = find_pattern(string->text + from, CONVERSION);
        const int end = after_expression(code, comma + 1);
        if (found.start == NOWHERE || end == NOWHERE)
            return;
        const char *const given =
            format("%.*s", found.end - found.start, string->text + from + found.start);
        const int start = string->start + from + found.start;
        from += found.end;
        if (strchr(given, '*'))
            return;
        if (equal(given, "%%"))
            continue;
        const char *const fitting =
            fitting_format(given, type_of_argument(code, comma + 1, end), is_scanf);
        const Splice splice = {start, string->start + from, .text = fitting};
        if (fitting)
            APPEND(patch, splice);
        comma = end;
    }
}

Patch matching_formats(const Code *code)
{
    Patch patch = {0};
    for (int i = 0; i < code->tokens.count; i++)
        if (is_among(token_at(code, i), " printf scanf ") && token_at(code, i + 2)->kind == STRING)
            add_formats_of_call(&patch, code, i);
    return patch;
}
