#include "parsing.h"

#include "../../base/terminal.h"
#include "../data/digits.h"
#include "../data/expression.h"
#include <ctype.h>

#define DIGITS "0123456789"

enum { MOST_OPERANDS = 100, MOST_ZEROS = 1000000, MOST_DECIMALS = 18 };

typedef struct {
    Context context;
    const char *text, *rest, *subject;
    int operands;
} FormulaParser;

static const Expression *take_sum(FormulaParser *parser);

__attribute__((noreturn)) static void refuse(const FormulaParser *parser, const char *cause)
{
    refuse_fields(parser->context.format,
                  format("%s is %s, %s", parser->subject, printable(parser->text, 40), cause));
}

static bool skip(FormulaParser *parser, const char *start)
{
    if (!starts_with(parser->rest, start))
        return false;
    parser->rest += strlen(start);
    return true;
}

static void expect(FormulaParser *parser, const char *mark)
{
    if (!skip(parser, mark))
        refuse(parser, format("which lacks a \"%s\"; an expression has no spaces in it", mark));
}

bool is_in_name(char c)
{
    return isalnum((unsigned char)c) || c == '_' || (unsigned char)c > 127;
}

static bool is_in_other_branch(Context context, const Field *field)
{
    const Field *outer = context.parent;
    int branch = context.branch;
    for (; outer && outer != field->parent; outer = outer->parent)
        branch = outer->branch;
    return outer && field->branch != branch;
}

static bool is_in_scope(Context context, const Field *field)
{
    if (context.opened && is_inside(field, context.opened))
        return true;
    if (context.is_sum && context.parent == context.format->unnumbered)
        return true;
    const Field *outer = context.parent;
    while (outer && outer != field->parent)
        outer = outer->parent;
    return outer && !is_in_other_branch(context, field);
}

/* The earlier field that the text names next. A name may hold signs, as x-1 does, so the longest
 * name that fits is taken; of equal names, the latest. */
static const Field *field_ahead(const FormulaParser *parser, bool wants_word)
{
    const Format *const format = parser->context.format;
    const Field *found = NULL;
    for (const Field *field = format->at; field < format->at + format->count; field++) {
        const bool is_number = field->kind == NUMBER || field->kind == LONG_NUMBER;
        const bool is_wanted = wants_word ? field->kind == WORD : is_number;
        if (!is_wanted || !starts_with(parser->rest, field->name) || plain_number(field->name))
            continue;
        const size_t length = strlen(field->name);
        const char next = parser->rest[length];
        if (is_in_name(next) || next == '(' || (found && length < strlen(found->name)))
            continue;
        if (!found || !is_in_other_branch(parser->context, field))
            found = field;
    }
    return found;
}

static const Expression *take_name(FormulaParser *parser, const Field *field)
{
    if (!is_in_scope(parser->context, field))
        refuse(parser, format("but %s has no value outside its group or alternative; name a number "
                              "from outside it, or give a constant",
                              field->name));
    parser->rest += strlen(field->name);
    return reference_to(field, LATEST);
}

static char *take_digits(FormulaParser *parser)
{
    const size_t length = strspn(parser->rest, DIGITS);
    parser->rest += length;
    return copy_of(parser->rest - length, length);
}

/* Such as 12, 0.50, 2e5, 2.5e5 or 1e-6. */
static const Expression *take_constant(FormulaParser *parser)
{
    const char *const whole = take_digits(parser);
    const char *const fraction = skip(parser, ".") ? take_digits(parser) : "";
    int64_t zeros = -(int64_t)strlen(fraction);
    if (matches(parser->rest, "^[eE]-?[0-9]")) {
        parser->rest++;
        const int sign = skip(parser, "-") ? -1 : 1;
        zeros = capped_sum(zeros, sign * from_digits(take_digits(parser)));
    }
    if (zeros > MOST_ZEROS || zeros < -MOST_DECIMALS)
        refuse(parser, "which is past the limits of 1e1000000 and of 18 decimals");
    const char *const padding = zeros > 0 ? format("%0*d", (int)zeros, 0) : "";
    const char *const digits = plain_number(format("%s%s%s", whole, fraction, padding));
    return constant_of(digits, (int)larger(-zeros, 0));
}

static const Expression *combined(const FormulaParser *parser, const Expression *left,
                                  char operation, const Expression *right)
{
    if (strchr("/%^", operation) && left->decimals + right->decimals > 0)
        refuse(parser, format("but %c takes only whole numbers", operation));
    const Interval divisors = foresee(right, NULL, NULL);
    if (strchr("/%", operation) && divisors.low == 0 && divisors.high == 0)
        refuse(parser, "which divides by zero; change the divisor");
    const Expression *const result = operation_on(left, operation, right);
    if (left->kind == CONSTANT && right->kind == CONSTANT && result->kind != CONSTANT)
        refuse(parser, "which has a negative power, or works out more than 20,000 digits; a power "
                       "of ten can be written as 1e-6 or 1e100000");
    if (result->decimals > MOST_DECIMALS)
        refuse(parser, "which has more than 18 decimals");
    return result;
}

static const Expression *take_extreme(FormulaParser *parser, char operation)
{
    const Expression *result = take_sum(parser);
    expect(parser, ",");
    do
        result = combined(parser, result, operation, take_sum(parser));
    while (skip(parser, ","));
    return result;
}

static const Expression *take_length(FormulaParser *parser)
{
    const Field *const word = field_ahead(parser, true);
    if (!word)
        refuse(parser, "but len needs the name of an earlier word");
    return take_name(parser, word);
}

/* What a pair of brackets holds, or NULL if none opens here. */
static const Expression *take_bracketed(FormulaParser *parser)
{
    if (skip(parser, "min("))
        return take_extreme(parser, '<');
    if (skip(parser, "max("))
        return take_extreme(parser, '>');
    if (skip(parser, "len("))
        return take_length(parser);
    if (skip(parser, "sum("))
        refuse(parser, "but a sum is the whole left side of a promise, as in {sum(n+m)<=2e5}");
    if (skip(parser, "count["))
        refuse(parser, "but a count is the whole left side of a promise, as in {count[.]<=50}");
    return skip(parser, "(") ? take_sum(parser) : NULL;
}

static const Expression *repetition_here(const FormulaParser *parser)
{
    const Context context = parser->context;
    const Field *group = context.opened ? context.opened : context.parent;
    if (group->kind == CHOICE)
        group = group->parent;
    if (!group->parent || group == context.format->unnumbered)
        refuse(parser, "but # has a meaning only inside a group");
    return reference_to(group, REPETITION);
}

static const Expression *take_operand(FormulaParser *parser)
{
    const Field *const field = field_ahead(parser, false);
    if (field)
        return take_name(parser, field);
    if (isdigit((unsigned char)*parser->rest))
        return take_constant(parser);
    if (skip(parser, "#"))
        return repetition_here(parser);
    const Field *const word = field_ahead(parser, true);
    if (word)
        refuse(parser, format("but %s is a word; its length is len(%s)", word->name, word->name));
    const Expression *const inner = take_bracketed(parser);
    if (!inner)
        refuse(parser, "which is not made of numbers and the names of earlier numbers");
    expect(parser, ")");
    return inner;
}

/* A power binds more tightly than a sign, so -10^9 is negative. */
static const Expression *take_factor(FormulaParser *parser)
{
    parser->operands++;
    if (parser->operands > MOST_OPERANDS)
        refuse(parser, "which has more than 100 parts");
    const char sign = *parser->rest;
    if ((sign == '-' || sign == '+') && !field_ahead(parser, false)) {
        parser->rest++;
        return combined(parser, whole_constant(0), sign, take_factor(parser));
    }
    const Expression *const base = take_operand(parser);
    return skip(parser, "^") ? combined(parser, base, '^', take_factor(parser)) : base;
}

static const Expression *take_chain(FormulaParser *parser, const char *operations,
                                    const Expression *take_part(FormulaParser *))
{
    const Expression *result = take_part(parser);
    while (*parser->rest && strchr(operations, *parser->rest)) {
        const char operation = *parser->rest;
        parser->rest++;
        result = combined(parser, result, operation, take_part(parser));
    }
    return result;
}

static const Expression *take_product(FormulaParser *parser)
{
    return take_chain(parser, "*/%", take_factor);
}

static const Expression *take_sum(FormulaParser *parser)
{
    return take_chain(parser, "+-", take_product);
}

const Expression *parse_formula(Context context, const char *text, const char *subject)
{
    FormulaParser parser = {context, text, text, subject, 0};
    const Expression *const expression = take_sum(&parser);
    if (*parser.rest)
        refuse(&parser, format("where an operator such as * should come before \"%s\"",
                               printable(parser.rest, 20)));
    return expression;
}

bool starts_with_name(const Format *format, const char *text, const char *mark)
{
    const Field *const number =
        field_ahead(&(FormulaParser){{.format = format}, .rest = text}, false);
    return number && strstr(number->name, mark);
}
