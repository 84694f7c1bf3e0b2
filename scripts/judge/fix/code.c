#include "code.h"

enum { LEAST_MODULUS = 100 };

/* Each list has a space before and after every word. */
#define VALUE_FOLLOWS " return else in and or not "
#define KEYWORDS                                                                                   \
    VALUE_FOLLOWS "if elif for while do switch case break continue def lambda class struct new "   \
                  "import from using namespace typedef define static const final public private "  \
                  "void int long short char bool boolean double float unsigned auto let var "      \
                  "int32_t int64_t uint32_t uint64_t cin cout endl stdin stdout stderr "
#define DIGITS "0123456789"
#define ARITHMETIC " + - * / // % "

static bool is_among(const Token *token, const char *words)
{
    const size_t length = strlen(token->text);
    for (const char *at = strstr(words, token->text); at; at = strstr(at + 1, token->text))
        if (at > words && at[-1] == ' ' && at[length] == ' ')
            return true;
    return false;
}

/* Past either end of the file there are only ENDs. */
static const Token *token_at(const Code *code, int at)
{
    return &code->tokens.at[at >= 0 && at < code->tokens.count ? at : code->tokens.count];
}

static bool is_name(const Token *token)
{
    return token->kind == NAME && !is_among(token, KEYWORDS);
}

static bool ends_value(const Token *token)
{
    return is_name(token) || token->kind == NUMBER || is_among(token, " ) ] ");
}

static int after_bracket(const Token *opening)
{
    return opening->partner ? opening->partner + 1 : NOWHERE;
}

int after_term(const Code *code, int at)
{
    const Token *const first = token_at(code, at), *const before = token_at(code, at - 1);
    const bool is_call =
        ends_value(before) || (before->kind == NAME && !is_among(before, VALUE_FOLLOWS));
    int end = at + 1;
    if (equal(first->text, "(") && !is_call)
        end = after_bracket(first);
    else if ((!is_name(first) && first->kind != NUMBER) || is_among(before, " . :: -> "))
        return NOWHERE;
    while (end != NOWHERE) {
        const Token *const next = token_at(code, end);
        if (is_among(next, " ( [ "))
            end = after_bracket(next);
        else if (is_among(next, " . :: -> ") && token_at(code, end + 1)->kind == NAME)
            end += 2;
        else
            break;
    }
    return end;
}

int after_variable(const Code *code, int at)
{
    return is_name(token_at(code, at)) && after_term(code, at) == at + 1 ? at + 1 : NOWHERE;
}

int after_operation(const Code *code, int at)
{
    return is_among(token_at(code, at), ARITHMETIC) ? after_term(code, at + 1) : NOWHERE;
}

int after_sum(const Code *code, int at)
{
    if (token_at(code, at)->within == '[')
        return NOWHERE;
    int terms = token_at(code, at)->kind != NUMBER;
    int end = after_term(code, at);
    while (end != NOWHERE && terms < 2) {
        terms += token_at(code, end + 1)->kind != NUMBER && !equal(token_at(code, end)->text, "%");
        end = after_operation(code, end);
    }
    return end;
}

int after_expression(const Code *code, int at)
{
    int end = at;
    while (end != NOWHERE && !is_among(token_at(code, end), " ; , ) ] } { for ")) {
        const Token *const token = token_at(code, end);
        end = is_among(token, " ( [ ") ? after_bracket(token) : end + 1;
    }
    return end > at ? end : NOWHERE;
}

double value_of_token(const Token *token)
{
    if (token->kind != NUMBER)
        return -1;
    return strtod(replaced(replaced(token->text, "_", ""), "'", ""), NULL);
}

static bool is_divisor(const Code *code, const char *name)
{
    for (int i = 1; i < code->tokens.count; i++)
        if (equal(token_at(code, i)->text, name) && is_among(token_at(code, i - 1), " % %= "))
            return true;
    return false;
}

/* How surely the name at a token is given the modulus there: 0 for not at all. It may be given the
 * wrong number, or be left unused. */
static int merit_as_modulus(const Code *code, int at)
{
    const Token *const name = token_at(code, at);
    const bool is_macro = equal(token_at(code, at - 1)->text, "define");
    if (!is_name(name) || !(is_macro || equal(token_at(code, at + 1)->text, "=")))
        return 0;
    int place = is_macro ? at + 1 : at + 2;
    while (is_among(token_at(code, place), " ( ) int long "))
        place++;
    const double value = value_of_token(token_at(code, place));
    if (value < LEAST_MODULUS && !equal(token_at(code, place + 1)->text, "**"))
        return 0;
    const bool is_called_so = strstr(lower_case(name->text), "mod");
    return 2 * (value == (double)code->modulus) + 2 * is_divisor(code, name->text) + is_called_so;
}

Code read_code(Entry entry, int64_t modulus)
{
    Code code = {read_tokens(entry), modulus, "", NOWHERE};
    int best = 0;
    for (int i = 0; i < code.tokens.count; i++) {
        const int merit = merit_as_modulus(&code, i);
        if (merit > best) {
            best = merit;
            code.modulus_name = code.tokens.at[i].text;
            code.modulus_at = i;
        }
    }
    return code;
}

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
    return stem == strcspn(b, DIGITS) && strncmp(a, b, stem) == 0;
}

/* Whether a name stands next to the token: in a list, a chain of >>, or a product. */
static bool stands_beside(const Code *code, int at, const char *name)
{
    for (int side = -1; side <= 1; side += 2)
        if (is_among(token_at(code, at + side), " , >> * ") &&
            equal(token_at(code, at + 2 * side)->text, name))
            return true;
    return false;
}

List siblings_of(const Code *code, const char *name)
{
    List siblings = {0};
    for (int i = 0; i < code->tokens.count; i++) {
        const char *const other = token_at(code, i)->text;
        const bool is_near = (are_neighbours(name, other) || stands_beside(code, i, name)) &&
                             after_variable(code, i) != NOWHERE;
        const bool is_alike = is_name(token_at(code, i)) && are_numbered(name, other);
        if ((is_near || is_alike) && !equal(name, other) && !contains(siblings, other))
            add(&siblings, other);
    }
    return siblings;
}

bool is_spaced_at(const Code *code, int at)
{
    for (int distance = 0; distance < code->tokens.count; distance++) {
        for (int side = -1; side <= 1; side += 2) {
            const int place = at + side * distance;
            const Token *const token = token_at(code, place);
            const Token *const before = token_at(code, place - 1);
            if (token->within == token_at(code, at)->within && ends_value(before) &&
                is_among(token, ARITHMETIC "= += << >> < <= == != | & "))
                return token->start > before->end;
        }
    }
    return true;
}

int start_of_line(const char *source, int place)
{
    while (place > 0 && !is_line_break(source[place - 1]))
        place--;
    return place;
}

int end_of_line(const char *source, int place)
{
    return place + (int)strcspn(source + place, "\r\n");
}

const char *new_line_at(const Code *code, int at)
{
    const char *const source = code->tokens.source;
    const int start = token_at(code, at)->start;
    const char *const line = source + start_of_line(source, start);
    const int indentation = (int)strspn(line, " \t");
    if (line + indentation < source + start && at > 0)
        return " ";
    const char *const first_break = source + end_of_line(source, 0);
    const int length = starts_with(first_break, "\r\n") ? 2 : 1;
    return format("%.*s%.*s", length, *first_break ? first_break : "\n", indentation, line);
}
