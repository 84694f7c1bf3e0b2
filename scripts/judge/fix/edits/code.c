#include "code.h"

#include "../../base/hash.h"

enum { LEAST_MODULUS = 100 };

/* Each list has a space before and after every word. */
#define VALUE_FOLLOWS " return else in and or not "
#define KEYWORDS                                                                                   \
    VALUE_FOLLOWS                                                                                  \
    "if elif for while do switch case break continue def lambda class struct new "                 \
    "import from using namespace typedef define static const final public private "                \
    "void int long short char bool boolean double float unsigned auto let var "                    \
    "int32_t int64_t uint32_t uint64_t cin cout endl stdin stdout stderr sizeof include EOF "

bool is_among(const Token *token, const char *words)
{
    const size_t length = strlen(token->text);
    for (const char *at = strstr(words, token->text); at; at = strstr(at + 1, token->text))
        if (at > words && at[-1] == ' ' && at[length] == ' ')
            return true;
    return false;
}

const Token *token_at(const Code *code, int at)
{
    return &code->tokens.at[at >= 0 && at < code->tokens.count ? at : code->tokens.count];
}

bool is_name(const Token *token)
{
    return token->kind == NAME && !is_among(token, KEYWORDS);
}

bool ends_value(const Token *token)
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

int after_statement(const Code *code, int at)
{
    if (!token_at(code, at)->starts_statement || is_among(token_at(code, at), " ; # "))
        return NOWHERE;
    while (at < code->tokens.count && !is_among(token_at(code, at), " ; { } "))
        at++;
    return at < code->tokens.count && token_at(code, at)->kind == END ? at + 1 : NOWHERE;
}

bool starts_line(const Code *code, int at)
{
    return at == 0 || token_at(code, at)->line > token_at(code, at - 1)->line;
}

const char *indentation_at(const Code *code, int at)
{
    const char *const source = code->tokens.source;
    const char *const line = source + start_of_line(source, token_at(code, at)->start);
    return copy_of(line, strspn(line, " \t"));
}

static int depth_at(const Code *code, int at)
{
    enum { TAB = 4 };
    const char *const source = code->tokens.source;
    int depth = 0;
    for (int i = start_of_line(source, token_at(code, at)->start);
         source[i] == ' ' || source[i] == '\t'; i++)
        depth += source[i] == '\t' ? TAB : 1;
    return depth;
}

int after_deeper(const Code *code, int at)
{
    if (at == 0 || !starts_line(code, at) || depth_at(code, at) <= depth_at(code, at - 1))
        return NOWHERE;
    const int above = depth_at(code, at - 1);
    while (at < code->tokens.count && (!starts_line(code, at) || depth_at(code, at) > above))
        at++;
    return at;
}

double value_of_token(const Token *token)
{
    if (token->kind != NUMBER)
        return -1;
    return strtod(replaced(replaced(token->text, "_", ""), "'", ""), NULL);
}

static Set find_divisors(const Code *code)
{
    Set divisors = {0};
    for (int i = 1; i < code->tokens.count; i++)
        if (is_among(token_at(code, i - 1), " % %= "))
            put_in(&divisors, hash_text(0, token_at(code, i)->text));
    return divisors;
}

/* How likely it is that the name at a token is defined there as the modulus, from 0 to 5. The
 * author may have given it a wrong value, or never used it. */
static int merit_as_modulus(const Code *code, const Set *divisors, int at)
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
    return 2 * (value == (double)code->modulus) + 2 * is_in(divisors, hash_text(0, name->text)) +
           is_called_so;
}

Code read_code(Source source, int64_t modulus)
{
    Code code = {read_tokens(source), modulus, "", NOWHERE,
                 .is_indented = source.language->is_indented};
    const Set divisors = find_divisors(&code);
    int best = 0;
    for (int i = 0; i < code.tokens.count; i++) {
        const int merit = merit_as_modulus(&code, &divisors, i);
        if (merit > best) {
            best = merit;
            code.modulus_name = code.tokens.at[i].text;
            code.modulus_at = i;
        }
    }
    while (starts_with(token_at(&code, code.after_includes)->text, "#include"))
        code.after_includes += 2;
    free(divisors.slots);
    return code;
}

void free_code(Code code)
{
    for (int i = 0; i < code.tokens.count; i++)
        if (code.tokens.at[i].kind != END)
            free((char *)code.tokens.at[i].text);
    free(code.tokens.at);
    free((char *)code.tokens.source);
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
