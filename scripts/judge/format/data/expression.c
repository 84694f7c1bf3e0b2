#include "expression.h"

#include "digits.h"

/* A field's bounds may name other fields, and following them all could take exponential time. */
enum { MOST_LOOKAHEAD = 3 };

static const Expression *kept(Expression expression)
{
    return memcpy(allocate(sizeof expression), &expression, sizeof expression);
}

const Expression *constant_of(const char *digits, int decimals)
{
    return kept((Expression){CONSTANT, decimals, digits, .number = from_digits(digits)});
}

const Expression *whole_constant(int64_t number)
{
    return constant_of(digits_of(number), 0);
}

const Expression *reference_to(const Field *field, ExpressionKind kind)
{
    return kept((Expression){kind, field->decimals, .field = field});
}

const Expression *count_of(const Field *list)
{
    return list->is_size ? reference_to(list, LATEST) : list->max;
}

static const Expression *folded(Expression operation)
{
    const bool is_constant = operation.left->kind == CONSTANT && operation.right->kind == CONSTANT;
    const char *const digits = is_constant ? evaluate_exactly(&operation, NULL) : NULL;
    return digits ? constant_of(digits, operation.decimals) : kept(operation);
}

const Expression *with_decimals(const Expression *expression, int decimals)
{
    if (decimals <= expression->decimals)
        return expression;
    const Expression *const scale =
        constant_of(format("1%0*d", decimals - expression->decimals, 0), 0);
    return folded(
        (Expression){OPERATION, decimals, .operation = '*', .left = expression, .right = scale});
}

const Expression *operation_on(const Expression *left, char operation, const Expression *right)
{
    int decimals = left->decimals + right->decimals;
    if (operation != '*') {
        left = with_decimals(left, right->decimals);
        right = with_decimals(right, left->decimals);
        decimals = left->decimals;
    }
    return folded(
        (Expression){OPERATION, decimals, .operation = operation, .left = left, .right = right});
}

bool mentions_field(const Expression *expression, const Field *field)
{
    if (expression->kind != OPERATION)
        return expression->field == field;
    return mentions_field(expression->left, field) || mentions_field(expression->right, field);
}

const Field *last_mentioned(const Expression *expression)
{
    if (expression->kind != OPERATION)
        return expression->kind == LATEST ? expression->field : NULL;
    const Field *const left = last_mentioned(expression->left);
    const Field *const right = last_mentioned(expression->right);
    return !left || (right && right > left) ? right : left;
}

static char *latest_long_number(const Value *value, const Field *field)
{
    const int64_t length = latest_head(value, field), *const places =
                                                          latest_heads(value, field + 1);
    char *const digits = allocate((size_t)length);
    for (int64_t i = 0; i < length; i++)
        digits[i] = field->letters[places[i]];
    return digits;
}

char *evaluate_exactly(const Expression *expression, const Value *value)
{
    if (expression->kind == CONSTANT)
        return format("%s", expression->digits);
    if (expression->kind == LATEST && expression->field->kind == LONG_NUMBER)
        return latest_long_number(value, expression->field);
    if (expression->kind != OPERATION)
        return digits_of(evaluate(expression, value));
    char *const left = evaluate_exactly(expression->left, value);
    char *const right = evaluate_exactly(expression->right, value);
    char *const result =
        left && right ? calculate_digits(left, expression->operation, right) : NULL;
    free(left);
    free(right);
    return result;
}

/* Works in 64 bits, and gives UNDEFINED where they might not be enough. */
static int64_t evaluate_quickly(const Expression *expression, const Value *value)
{
    if (expression->kind == CONSTANT)
        return is_beyond(expression->number) ? UNDEFINED : expression->number;
    if (expression->kind == REPETITION)
        return column_of(value, expression->field)->repetition;
    if (expression->kind == LATEST)
        return expression->field->kind == LONG_NUMBER ? UNDEFINED
                                                      : latest_head(value, expression->field);
    const int64_t result =
        calculate_capped(evaluate_quickly(expression->left, value), expression->operation,
                         evaluate_quickly(expression->right, value));
    return is_beyond(result) ? UNDEFINED : result;
}

int64_t evaluate(const Expression *expression, const Value *value)
{
    if (expression->kind == CONSTANT)
        return expression->number;
    const int64_t quick = evaluate_quickly(expression, value);
    if (quick != UNDEFINED)
        return quick;
    char *const digits = evaluate_exactly(expression, value);
    const int64_t result = digits ? from_digits(digits) : UNDEFINED;
    free(digits);
    return result;
}

Interval bounds_of(const Field *field, const Value *value)
{
    const Interval bounds = {evaluate(field->min, value), evaluate(field->max, value)};
    if (bounds.low == UNDEFINED || bounds.high == UNDEFINED)
        return (Interval){BEYOND, UNDEFINED};
    return is_list(field) || field->is_count ? (Interval){larger(bounds.low, 0), bounds.high}
                                             : bounds;
}

Interval defined_bounds(const Field *field, const Value *value)
{
    const Interval bounds = bounds_of(field, value);
    if (bounds.high == UNDEFINED)
        refuse_fields(
            value->format,
            format("%s can divide by zero or take a negative power; rule that out with "
                   "the bounds of an earlier number, or a promise such as {k!=0}",
                   field->kind == GROUP ? field->name : format("a bound of %s", field->name)));
    return bounds;
}

static Interval look_ahead(const Expression *expression, const Value *value, const Field *known,
                           int steps)
{
    if (expression->kind == CONSTANT)
        return (Interval){expression->number, expression->number};
    if (expression->kind == OPERATION)
        return calculate_interval(look_ahead(expression->left, value, known, steps),
                                  expression->operation,
                                  look_ahead(expression->right, value, known, steps));
    const Field *const field = expression->field;
    const bool is_repetition = expression->kind == REPETITION;
    if (known && field->id + is_repetition <= known->id && field->kind != LONG_NUMBER) {
        const int64_t number = evaluate_quickly(expression, value);
        return (Interval){number, number};
    }
    Interval range = field->range;
    if (known && field >= known && steps > 0) {
        range.low = larger(range.low, look_ahead(field->min, value, known, steps - 1).low);
        range.high = smaller(range.high, look_ahead(field->max, value, known, steps - 1).high);
    }
    if (is_repetition)
        range.low = 1;
    return (Interval){range.low, larger(range.low, range.high)};
}

Interval foresee(const Expression *expression, const Value *value, const Field *known)
{
    return look_ahead(expression, value, known, MOST_LOOKAHEAD);
}
