#include "comparison.h"

#include "../../base/terminal.h"
#include "../data/digits.h"
#include "../data/expression.h"

/* A sign comes before any that it starts with. */
static const struct {
    const char *sign;
    int relation;
} relations[] = {{"<=", LESS | SAME}, {">=", MORE | SAME}, {"==", SAME}, {"!=", LESS | MORE},
                 {"<", LESS},         {">", MORE},         {"=", SAME}};

void add_constraint(Format *format, const Field *place, Condition constraint)
{
    for (Field *field = format->at + 1; field < format->at + format->count; field++) {
        const bool is_named =
            mentions_field(constraint.left, field) || mentions_field(constraint.right, field);
        if (is_named && are_beside(field, place) && (field->kind == NUMBER || field->kind == WORD))
            APPEND(&field->constraints, constraint);
    }
}

static void add_check(Format *format, const Field *place, Condition check)
{
    APPEND(&format->at[place->id].checks, check);
    add_constraint(format, place, check);
}

/* For a choice it is 0 or 1, and only that range is used. */
static const Expression *times_taken(const Field *field)
{
    if (field->kind == CHOICE)
        return operation_on(reference_to(field, LATEST), '<', whole_constant(1));
    return field->max;
}

/* A total grows by its term each time that the term's last field comes. Seen from further out, it
 * grows by the term times the counts of the groups between. */
static void add_sum(Format *format, const Field *group, Condition sum)
{
    const Field *place = last_mentioned(sum.left);
    APPEND(&format->at[place->id].sums, sum);
    APPEND(&format->at[group->id].totals, sum);
    while (place != group) {
        add_constraint(format, place, sum);
        place = place->parent;
        APPEND(&format->at[place->id].shares, sum);
        sum.left = operation_on(sum.left, '*', times_taken(place));
    }
    sum.sum = NOWHERE;
    add_constraint(format, group, sum);
}

/* The group before the promise if the term is about its fields, or else the cases of max_cases. */
static const Field *group_of_sum(Context context, Condition sum)
{
    const Field *const last = last_mentioned(sum.left), *const limit = last_mentioned(sum.right);
    const Field *group = context.opened;
    if (!last || !group || !is_inside(last, group))
        group = context.parent == context.format->unnumbered ? context.parent : NULL;
    if (!last || !group)
        refuse_fields(context.format,
                      format("%s should follow the ) of the group that it adds up", sum.text));
    if (limit && limit > group)
        refuse_fields(context.format, format("the right side of %s should name only numbers from "
                                             "before the group that it adds up",
                                             sum.text));
    if (context.format->sums == MOST_SUMS)
        refuse_fields(context.format, format("there are more than %d sums", MOST_SUMS));
    return group;
}

/* Whether every field that it names has a value at the place. */
static bool is_known_at(const Expression *expression, const Field *place)
{
    if (expression->kind == OPERATION)
        return is_known_at(expression->left, place) && is_known_at(expression->right, place);
    const Field *const field = expression->field;
    if (expression->kind == CONSTANT)
        return true;
    if (expression->kind == REPETITION)
        return !place || is_inside(place, field);
    while (place && !are_beside(place, field))
        place = place->parent;
    return place != NULL;
}

/* The term of a text that is one sum(TERM), or NULL. */
static const char *term_in(const char *text)
{
    const bool is_sum = matches(text, "^sum\\(.*\\)$") && !strstr(text + 1, "sum(");
    return is_sum ? copy_of(text + strlen("sum("), strlen(text) - strlen("sum()")) : NULL;
}

bool add_comparison(Format *whole, Context context, const Field *before, const char *text)
{
    const char *const sign = text + strcspn(text, "<>=!");
    int row = 0;
    while (row < LENGTH(relations) && !starts_with(sign, relations[row].sign))
        row++;
    if (row == LENGTH(relations))
        return false;
    const char *const name = format("{%s}", printable(text, 60));
    const char *const left_text = copy_of(text, (size_t)(sign - text));
    const char *const right_text = sign + strlen(relations[row].sign);
    if (!*left_text || !*right_text || strpbrk(right_text, "<>="))
        refuse_fields(whole,
                      format("%s should compare two things, with no spaces, as {l<=r} does", name));
    const char *const term = term_in(left_text), *const subject = format("a side of %s", name);
    context.is_sum = term != NULL;
    const Expression *const left = parse_formula(context, term ? term : left_text, subject);
    const Expression *const right = parse_formula(context, right_text, subject);
    const Condition comparison = {with_decimals(left, right->decimals), relations[row].relation,
                                  with_decimals(right, left->decimals), name,
                                  term ? whole->sums : NOWHERE};
    const Field *const group = term ? group_of_sum(context, comparison) : NULL;
    const Field *const last = last_mentioned(operation_on(left, '+', right));
    if (!last)
        refuse_fields(whole, format("%s should name a field", name));
    /* It is checked as soon as it can be, so that an error names the right line. */
    const bool is_early =
        term || are_beside(last, before) || (context.opened && is_inside(last, context.opened));
    const Field *const place = is_early ? last : before;
    if (!is_known_at(left, place) || !is_known_at(right, term ? group : place))
        refuse_fields(whole, format("%s names things that have no value at the same time; move it "
                                    "into the group that it is about",
                                    name));
    if (term && is_beyond(right->number))
        refuse_fields(whole, format("%s is past 64 bits; check it in a validator", name));
    if (term)
        add_sum(whole, group, comparison);
    else
        add_check(whole, place, comparison);
    whole->sums += term != NULL;
    return true;
}

int outcomes_between(Interval left, Interval right)
{
    const bool may_be_same = left.low <= right.high && right.low <= left.high;
    if (may_be_same && (is_beyond(left.low) || is_beyond(left.high)))
        return LESS | SAME | MORE;
    return (left.low < right.high ? LESS : 0) | (may_be_same ? SAME : 0) |
           (left.high > right.low ? MORE : 0);
}

static int outcome_of(int64_t left, int64_t right)
{
    if (left == UNDEFINED || right == UNDEFINED)
        return 0;
    if (left == right)
        return SAME;
    return left < right ? LESS : MORE;
}

static bool holds(const Condition *check, const Value *value)
{
    const int64_t left = evaluate(check->left, value), right = evaluate(check->right, value);
    if (left != right || !is_beyond(left) || left == UNDEFINED)
        return outcome_of(left, right) & check->relation;
    char *const left_digits = evaluate_exactly(check->left, value);
    char *const right_digits = evaluate_exactly(check->right, value);
    const int outcome = outcome_of(compare_digits(left_digits, right_digits), 0);
    free(left_digits);
    free(right_digits);
    return outcome & check->relation;
}

void start_totals(Value *value, const Field *group)
{
    for (int i = 0; i < group->totals.count; i++)
        value->totals[group->totals.at[i].sum] = 0;
}

const Condition *check_field(Value *value, const Field *field)
{
    for (int i = 0; i < field->checks.count; i++)
        if (!holds(&field->checks.at[i], value))
            return &field->checks.at[i];
    for (int i = 0; i < field->sums.count; i++) {
        int64_t *const total = &value->totals[field->sums.at[i].sum];
        *total = calculate_capped(*total, '+', evaluate(field->sums.at[i].left, value));
        if (*total == UNDEFINED)
            return &field->sums.at[i];
    }
    return NULL;
}

const Condition *check_totals(const Value *value, const Field *group)
{
    for (int i = 0; i < group->totals.count; i++) {
        const Condition *const sum = &group->totals.at[i];
        if (!(outcome_of(value->totals[sum->sum], evaluate(sum->right, value)) & sum->relation))
            return sum;
    }
    return NULL;
}
