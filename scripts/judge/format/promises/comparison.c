#include "comparison.h"

#include "../data/digits.h"
#include "../data/expression.h"

void add_constraint(Format *format, const Field *place, Condition constraint)
{
    for (Field *field = format->at + 1; field < format->at + format->count; field++) {
        bool is_named = false;
        for (const Condition *part = &constraint; part; part = part->otherwise)
            is_named |= mentions_field(part->left, field) || mentions_field(part->right, field);
        const bool is_drawn = field->kind == NUMBER || field->kind == WORD || field->is_size;
        if (is_named && is_drawn && are_beside(field, place))
            APPEND(&field->constraints, constraint);
    }
}

/* How often a field's children come. For a choice, only its range of 0 to 1 has a meaning. */
static const Expression *times_taken(const Field *field)
{
    if (field->kind == CHOICE)
        return operation_on(reference_to(field, LATEST), '<', whole_constant(1));
    return count_of(field);
}

/* For {sum(n*m)<=9}, the total grows by n*m each time that m is read. Each group between m and the
 * sum's own group multiplies that by its count, which a sampler needs to share out the total. */
void add_sum(Format *format, const Field *group, Condition sum)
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

Interval allowed_by(int relation, int64_t limit)
{
    const int64_t margin = relation & SAME ? 0 : 1;
    limit = larger(limit, -BEYOND);
    return (Interval){relation & LESS ? -BEYOND : capped_sum(limit, margin),
                      relation & MORE ? BEYOND : capped_sum(limit, -margin)};
}

int outcome_of(int64_t left, int64_t right)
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
    for (int i = 0; i < field->checks.count; i++) {
        const Condition *part = &field->checks.at[i];
        while (part && !holds(part, value))
            part = part->otherwise;
        if (!part)
            return &field->checks.at[i];
    }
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
