#include "constraints.h"

#include "../data/expression.h"
#include "../promises/comparison.h"

/* How far to look for a number with the right remainder. */
enum { MOST_STEPS = 1000 };

Goals goals_of_group(Goals goals, const Value *value, const Field *group)
{
    for (int i = 0; i < group->totals.count; i++) {
        const Condition sum = group->totals.at[i];
        goals.at[sum.sum] = allowed_by(sum.relation, evaluate(sum.right, value));
    }
    return goals;
}

Goals goals_of_round(Goals goals, const Value *value, const Field *group, int64_t later,
                     int64_t percent)
{
    for (int i = 0; i < group->shares.count; i++) {
        const int sum = group->shares.at[i].sum;
        const Interval term = foresee(group->shares.at[i].left, value, group);
        const Interval end = goals.at[sum];
        Interval goal = {capped_sum(end.low, -capped_product(later, term.high)),
                         capped_sum(end.high, -capped_product(later, term.low))};
        const int64_t left = capped_sum(end.high, -value->totals[sum]);
        if (later > 0 && !is_beyond(left) && term.low >= 0) {
            const int64_t even = left / (later + 1);
            const int64_t share = larger(capped_product(even, percent) / 100, term.low);
            goal.high = held_within(goal, capped_sum(value->totals[sum], share));
        }
        goals.at[sum] = goal;
    }
    return goals;
}

/* Every outcome, of LESS, SAME and MORE, that a number from each interval can have. */
static int outcomes_between(Interval left, Interval right)
{
    const bool may_be_same = left.low <= right.high && right.low <= left.high;
    if (may_be_same && (is_beyond(left.low) || is_beyond(left.high)))
        return LESS | SAME | MORE;
    return (left.low < right.high ? LESS : 0) | (may_be_same ? SAME : 0) |
           (left.high > right.low ? MORE : 0);
}

/* 0 if the constraint can still hold. Otherwise, a code for the side on which each of its
 * comparisons fails: for {a==5}, 3 and 4 have one code, and 6 has another. */
static uint64_t miss_of(const Value *value, const Field *field, const Condition *constraint,
                        const Goals *goals)
{
    if (constraint->sum != NOWHERE && !goals)
        return 0;
    uint64_t code = 1;
    for (const Condition *part = constraint; part; part = part->otherwise) {
        Interval left = foresee(part->left, value, field);
        const bool is_sum = part->sum != NOWHERE;
        if (is_sum)
            left = calculate_interval(
                left, '+', (Interval){value->totals[part->sum], value->totals[part->sum]});
        const int outcomes = outcomes_between(left, is_sum ? goals->at[part->sum]
                                                           : foresee(part->right, value, field));
        if (outcomes & (is_sum ? SAME : part->relation))
            return 0;
        code = 9 * code + (uint64_t)outcomes;
    }
    return code;
}

const Condition *broken_constraint(const Value *value, const Field *field, const Goals *goals)
{
    for (int i = 0; i < field->constraints.count; i++)
        if (miss_of(value, field, &field->constraints.at[i], goals) != 0)
            return &field->constraints.at[i];
    return NULL;
}

static bool step_aside(Value *value, const Field *field, Interval bounds, const Goals *goals,
                       int64_t steps)
{
    int64_t *const head = latest_place(value, field);
    const int64_t start = *head;
    for (int64_t i = 0; i < 2 * smaller(steps, count_within(bounds)); i++) {
        *head = capped_sum(start, i % 2 == 0 ? -(i / 2 + 1) : i / 2 + 1);
        if (is_within(bounds, *head) && !broken_constraint(value, field, goals))
            return true;
    }
    *head = start;
    return false;
}

/* Searches from the head toward `far`, by halving, for the nearest number that changes how the
 * constraint fails. For {a>=50} and a = 7, that is 50. False if there is none. */
static bool move_toward(Value *value, const Field *field, const Condition *constraint,
                        const Goals *goals, int64_t far)
{
    int64_t *const head = latest_place(value, field);
    const uint64_t miss = miss_of(value, field, constraint, goals);
    int64_t near = *head;
    *head = far;
    if (miss_of(value, field, constraint, goals) == miss) {
        *head = near;
        return false;
    }
    while (midway(near, far) != near && midway(near, far) != far) {
        *head = midway(near, far);
        if (miss_of(value, field, constraint, goals) == miss)
            near = *head;
        else
            far = *head;
    }
    *head = far;
    return true;
}

void meet_constraints(Value *value, const Field *field, Interval bounds, const Goals *goals)
{
    for (int i = 0; i <= field->constraints.count; i++) {
        const Condition *const constraint = broken_constraint(value, field, goals);
        if (!constraint)
            return;
        const int64_t steps = strchr(constraint->text, '%') ? MOST_STEPS : 1;
        bool has_moved = step_aside(value, field, bounds, goals, steps);
        if (!has_moved)
            has_moved = move_toward(value, field, constraint, goals, bounds.low);
        if (!has_moved)
            move_toward(value, field, constraint, goals, bounds.high);
    }
}
