#include "pattern.h"

#include "../../base/terminal.h"

enum { MAX_MATCHES = 2000, LONGEST_STRETCH = 1500, LEAST_BIG = 100 };

/* A search gives up after so many steps, so that a pattern with $far in it stays linear. */
enum { FREE_STEPS = 300000, STEPS_PER_TOKEN = 20 };

/* From a token to the place after some shape, or NOWHERE. */
typedef int Advance(const Code *code, int at);

static int after_if(bool fits, int at)
{
    return fits ? at + 1 : NOWHERE;
}

static int stay(const Code *code, int at)
{
    (void)code;
    return at;
}

static int at_statement(const Code *code, int at)
{
    return code->tokens.at[at].starts_statement ? at : NOWHERE;
}

static int after_end(const Code *code, int at)
{
    return after_if(code->tokens.at[at].kind == END, at);
}

static int after_word(const Code *code, int at)
{
    return after_if(code->tokens.at[at].kind == NAME, at);
}

static int after_number(const Code *code, int at)
{
    return after_if(code->tokens.at[at].kind == NUMBER, at);
}

static int after_string(const Code *code, int at)
{
    const Token *const token = &code->tokens.at[at];
    return after_if(token->kind == STRING && token->text[0] != '#', at);
}

static int after_round(const Code *code, int at)
{
    const Token *const token = &code->tokens.at[at];
    return token->partner && token->text[0] == '(' ? token->partner + 1 : NOWHERE;
}

static int after_square(const Code *code, int at)
{
    const Token *const token = &code->tokens.at[at];
    return token->partner && token->text[0] == '[' ? token->partner + 1 : NOWHERE;
}

static int at_new_line(const Code *code, int at)
{
    return starts_line(code, at) || at == code->tokens.count ? at : NOWHERE;
}

static int after_big(const Code *code, int at)
{
    const double value = value_of_token(&code->tokens.at[at]);
    return after_if(value >= LEAST_BIG && value != (double)code->modulus, at);
}

static int after_modulus(const Code *code, int at)
{
    const Token *const token = &code->tokens.at[at];
    return after_if(equal(token->text, code->modulus_name) || value_of_token(token) >= LEAST_BIG,
                    at);
}

static int after_token(const Code *code, int at)
{
    return after_if(at < code->tokens.count, at);
}

static int within_statement(const Code *code, int at)
{
    const Token *const token = &code->tokens.at[at];
    return after_if(token->kind != END && !strchr("{}", token->text[0]), at);
}

/* A shape such as $sum takes the tokens that `least` takes, and then `more` any number of times. */
typedef struct {
    const char *name;
    Advance *least, *more;
    bool is_captured;
} Shape;

static const Shape shapes[] = {
    {"$start", at_statement, NULL, false},
    {"$end", after_end, NULL, false},
    {"$break", at_new_line, NULL, false},
    {"$word", after_word, NULL, true},
    {"$variable", after_variable, NULL, true},
    {"$number", after_number, NULL, true},
    {"$big", after_big, NULL, true},
    {"$string", after_string, NULL, true},
    {"$MOD", after_modulus, NULL, false},
    {"$bracket", after_round, NULL, true},
    {"$index", after_square, NULL, true},
    {"$term", after_term, NULL, true},
    {"$sum", after_sum, after_operation, true},
    {"$expression", after_expression, NULL, true},
    {"$statement", after_statement, NULL, true},
    {"$deeper", after_deeper, NULL, false},
    {"$any", stay, within_statement, false},
    {"$far", stay, after_token, false},
};

static const char *const marks[] = {
    [TOKENS] = "[[",      [AFTER_LAST] = "[<",  [BEFORE_NEXT] = "[>",
    [TOP_OF_FILE] = "[^", [INDENTATION] = "[_", [PART_OF_STRING] = "[~",
};

typedef enum { ONE_OF, NONE_OF, SHAPE, TARGET, TARGET_END } ElementKind;

struct Element {
    ElementKind kind;
    List set;
    const Shape *shape;
    int slot;       /* its place among the targets or the captures, or NOWHERE */
    bool is_repeat; /* of a shape that has been captured before */
    Mark mark;
    const char *regex; /* for a part of a string */
};

static Element read_shape(Pattern *pattern, const Shape *shape, const char *word)
{
    Element element = {SHAPE, .shape = shape, .slot = NOWHERE};
    for (int i = 0; i < pattern->captures.count; i++)
        if (equal(pattern->captures.at[i], word))
            element.slot = i;
    element.is_repeat = element.slot != NOWHERE;
    if (shape->is_captured && !element.is_repeat) {
        element.slot = pattern->captures.count;
        add(&pattern->captures, word);
    }
    return element;
}

static Element read_element(Pattern *pattern, const char *word, List sets, const char *where)
{
    if (equal(word, "]]"))
        return (Element){TARGET_END, .slot = pattern->targets - 1};
    for (Mark mark = TOKENS; mark <= PART_OF_STRING; mark++) {
        if (!starts_with(word, marks[mark]))
            continue;
        const char *const regex = word + strlen(marks[mark]);
        if (mark == PART_OF_STRING && (!*regex || !is_pattern(regex)))
            die(format("%s: %s is not followed by a regular expression", where, marks[mark]));
        pattern->targets++;
        return (Element){TARGET, .slot = pattern->targets - 1, .mark = mark, .regex = regex};
    }
    for (int i = 0; i < LENGTH(shapes); i++)
        if (equal(without(word, "[0-9]$"), shapes[i].name))
            return read_shape(pattern, &shapes[i], word);
    const bool is_negated = word[0] == '!' && word[1] != '\0' && word[1] != '=';
    const char *const name = word + is_negated;
    const List set = name[0] == '$' ? split(value_of(sets, name, ""), " ") : list_of(name, NULL);
    if (set.count == 0)
        die(format("%s: no shape or set is called %s", where, name));
    return (Element){is_negated ? NONE_OF : ONE_OF, .set = set};
}

Pattern read_pattern(List words, List sets, const char *where)
{
    Pattern pattern = {0};
    bool is_open = false;
    for (int i = 0; i < words.count; i++) {
        const Element element = read_element(&pattern, words.at[i], sets, where);
        if (element.kind == TARGET_END && !is_open)
            die(format("%s: a ]] has no [[ before it", where));
        if (element.kind == TARGET && is_open)
            die(format("%s: a target stands inside another", where));
        if (element.kind == TARGET || element.kind == TARGET_END)
            is_open = element.kind == TARGET && element.mark == TOKENS;
        APPEND(&pattern, element);
    }
    if (is_open)
        die(format("%s: a [[ has no ]] after it", where));
    if (pattern.targets > MAX_TARGETS)
        die(format("%s: a row can have at most %d targets", where, MAX_TARGETS));
    if (pattern.captures.count > MAX_CAPTURES)
        die(format("%s: a row can have at most %d named shapes", where, MAX_CAPTURES));
    return pattern;
}

const char *text_of(const Code *code, Span span)
{
    if (span.end == span.first)
        return "";
    const int start = code->tokens.at[span.first].start;
    return copy_of(code->tokens.source + start,
                   (size_t)(code->tokens.at[span.end - 1].end - start));
}

static bool are_alike(const Code *code, Span a, Span b)
{
    if (a.end - a.first != b.end - b.first)
        return false;
    for (int i = 0; i < a.end - a.first; i++)
        if (!equal(code->tokens.at[a.first + i].text, code->tokens.at[b.first + i].text))
            return false;
    return true;
}

typedef struct {
    const Code *code;
    Pattern pattern;
    Match match; /* as far as it has come */
    Matches found;
    int64_t steps_left;
} Matcher;

static void match_from(Matcher *matcher, int next, int at);

/* A name that comes twice in a pattern stands for the same tokens. */
static void match_shape(Matcher *matcher, int next, int at)
{
    const Element *const element = &matcher->pattern.at[next];
    const Shape *const shape = element->shape;
    Span *const captures = matcher->match.captures;
    int end = shape->least(matcher->code, at);
    while (end != NOWHERE && end <= matcher->code->tokens.count && end - at < LONGEST_STRETCH &&
           matcher->steps_left > 0) {
        const Span span = {at, end};
        if (shape->is_captured && !element->is_repeat)
            captures[element->slot] = span;
        if (!element->is_repeat || are_alike(matcher->code, captures[element->slot], span))
            match_from(matcher, next + 1, end);
        end = shape->more ? shape->more(matcher->code, end) : NOWHERE;
    }
}

/* Matches [~REGEX inside a string, between its quotes. */
static void match_in_string(Matcher *matcher, int next, int at)
{
    const Element *const element = &matcher->pattern.at[next];
    const Token *const token = &matcher->code->tokens.at[at];
    if (after_string(matcher->code, at) == NOWHERE)
        return;
    const int length = token->end - token->start - 2, start = token->start + 1;
    char *const body = copy_of(token->text + 1, (size_t)length);
    for (int from = 0; from < length && matcher->steps_left > 0;) {
        const Range part = find_pattern(body + from, element->regex);
        if (part.start == NOWHERE || (from > 0 && element->regex[0] == '^'))
            break;
        const Range bytes = {start + from + part.start, start + from + part.end};
        matcher->match.targets[element->slot] = (Target){PART_OF_STRING, {at, at + 1}, bytes};
        match_from(matcher, next + 1, at + 1);
        from += (int)larger(part.end, part.start + 1);
    }
    free(body);
}

/* Goes on from an element of the pattern and a token, in every way that fits. */
static void match_from(Matcher *matcher, int next, int at)
{
    const Tokens *const tokens = &matcher->code->tokens;
    matcher->steps_left--;
    if (next == matcher->pattern.count) {
        APPEND(&matcher->found, matcher->match);
        if (matcher->found.count == MAX_MATCHES)
            matcher->steps_left = 0;
        return;
    }
    const Element *const element = &matcher->pattern.at[next];
    switch (element->kind) {
    case SHAPE:
        match_shape(matcher, next, at);
        break;
    case TARGET:
        matcher->match.targets[element->slot] = (Target){element->mark, .span = {at, at}};
        if (element->mark == PART_OF_STRING)
            match_in_string(matcher, next, at);
        else
            match_from(matcher, next + 1, at);
        break;
    case TARGET_END:
        matcher->match.targets[element->slot].span.end = at;
        match_from(matcher, next + 1, at);
        break;
    case ONE_OF:
        if (at < tokens->count && contains(element->set, tokens->at[at].text))
            match_from(matcher, next + 1, at + 1);
        break;
    case NONE_OF:
        if (at == tokens->count || !contains(element->set, tokens->at[at].text))
            match_from(matcher, next + 1, at + (at < tokens->count));
    }
}

Matches find_matches(const Code *code, Pattern pattern)
{
    Matcher matcher = {code, pattern,
                       .steps_left = FREE_STEPS + (int64_t)STEPS_PER_TOKEN * code->tokens.count};
    for (int at = 0; at < code->tokens.count && matcher.steps_left > 0; at++)
        match_from(&matcher, 0, at);
    return matcher.found;
}
