#include "pattern.h"

#include "../terminal.h"

enum { MAX_MATCHES = 2000, LONGEST_STRETCH = 1500, LEAST_BIG = 100 };

/* From a token to the place after some shape, or NOWHERE. */
typedef int Step(const Code *code, int at);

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

/* A shape reaches as far as `least` goes, and then any number of times as far as `more` does. */
typedef struct {
    const char *name;
    Step *least, *more;
    bool is_captured;
} Shape;

static const Shape shapes[] = {
    {"$start", at_statement, NULL, false},      {"$end", after_end, NULL, false},
    {"$word", after_word, NULL, true},          {"$variable", after_variable, NULL, true},
    {"$number", after_number, NULL, true},      {"$big", after_big, NULL, true},
    {"$MOD", after_modulus, NULL, false},       {"$term", after_term, NULL, true},
    {"$sum", after_sum, after_operation, true}, {"$expression", after_expression, NULL, true},
    {"$any", stay, within_statement, false},    {"$far", stay, after_token, false},
};

/* A mark, a shape, or else one token, which is to be in a set or out of it. */
typedef struct {
    const char *text;
    const Shape *shape;
    List set;
    bool is_negated;
} Element;

typedef struct {
    const Code *code;
    const Element *elements;
    int length;
    Matches found;
} Matcher;

static Element read_element(const char *text, List sets)
{
    Element element = {.text = text, .is_negated = starts_with(text, "!$")};
    const char *const name = text + element.is_negated;
    if (name[0] != '$') {
        element.set = list_of(name, NULL);
        return element;
    }
    for (int i = 0; i < LENGTH(shapes); i++)
        if (equal(without(name, "[0-9]$"), shapes[i].name))
            element.shape = &shapes[i];
    element.set = split(value_of(sets, name, ""), " ");
    if (!element.shape && element.set.count == 0)
        die(format("edits.txt has no shape or set called %s", name));
    return element;
}

const Span *capture_of(const Match *match, const char *name)
{
    for (int i = 0; i < match->capture_count; i++)
        if (equal(match->captures[i].name, name))
            return &match->captures[i];
    return NULL;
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

static void match_from(Matcher *matcher, int next, int at, Match match);

/* A name that comes twice in a pattern stands for the same tokens. */
static void match_shape(Matcher *matcher, int next, int at, Match match)
{
    const Element *const element = &matcher->elements[next];
    const Shape *const shape = element->shape;
    const Span *const earlier = capture_of(&match, element->text);
    int end = shape->least(matcher->code, at);
    while (end != NOWHERE && end <= matcher->code->tokens.count && end - at < LONGEST_STRETCH) {
        const Span span = {element->text, at, end};
        Match longer = match;
        if (shape->is_captured && !earlier)
            longer.captures[longer.capture_count++] = span;
        if (!earlier || are_alike(matcher->code, *earlier, span))
            match_from(matcher, next + 1, end, longer);
        end = shape->more ? shape->more(matcher->code, end) : NOWHERE;
    }
}

/* Goes on from an element of the pattern and a token, in every way that fits. */
static void match_from(Matcher *matcher, int next, int at, Match match)
{
    Matches *const found = &matcher->found;
    if (found->count == MAX_MATCHES)
        return;
    if (next == matcher->length) {
        found->at = grown(found->at, found->count, sizeof match);
        found->at[found->count++] = match;
        return;
    }
    const Element *const element = &matcher->elements[next];
    const char *const text = element->text;
    if (element->shape) {
        match_shape(matcher, next, at, match);
    } else if (equal(text, "[[") || equal(text, "[<") || equal(text, "[>")) {
        match.targets[match.target_count++] = (Span){text, at, at};
        match_from(matcher, next + 1, at, match);
    } else if (equal(text, "]]")) {
        match.targets[match.target_count - 1].end = at;
        match_from(matcher, next + 1, at, match);
    } else if (at < matcher->code->tokens.count &&
               contains(element->set, matcher->code->tokens.at[at].text) != element->is_negated) {
        match_from(matcher, next + 1, at + 1, match);
    }
}

Matches find_matches(const Code *code, List pattern, List sets)
{
    Element *const elements = allocate((size_t)pattern.count * sizeof *elements);
    for (int i = 0; i < pattern.count; i++)
        elements[i] = read_element(pattern.at[i], sets);
    Matcher matcher = {code, elements, pattern.count, {0}};
    for (int at = 0; at < code->tokens.count; at++)
        match_from(&matcher, 0, at, (Match){0});
    free(elements);
    return matcher.found;
}
