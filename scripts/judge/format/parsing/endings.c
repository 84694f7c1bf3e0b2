/* A group MIN..MAX has no count in the input, so the fields after it have to show where it ends. */
#include "../data/expression.h"
#include "../promises/comparison.h"
#include "parsing.h"

static bool comes_after(const Field *field, const Field *group)
{
    return field < group->parent->end && are_beside(field, group);
}

static const Field *skip_line_breaks(const Field *field, const Field *group)
{
    while (comes_after(field, group) && field->kind == LINE_BREAK)
        field++;
    return field;
}

/* A word that can end the group: a "TEXT", a fixed number such as `z 0 0`, or a number that no
 * repetition can start with, such as `z -9 -1`. */
static bool is_end_mark(const Field *field, const Field *group)
{
    if (!comes_after(field, group) || field->kind != NUMBER)
        return comes_after(field, group) && field->kind == LITERAL;
    const Interval marks = field->range, firsts = group[1].range;
    const bool is_apart = group[1].kind == NUMBER && group[1].decimals == field->decimals &&
                          (marks.high < firsts.low || marks.low > firsts.high);
    return field->min->kind == CONSTANT && field->max->kind == CONSTANT &&
           (marks.low == marks.high || is_apart);
}

/* In `1..9 ( a 0 9 b 0 9 ) "0" "0"`, no repetition can be 0 0. This tells a sampler so, as the
 * promise {a!=0||b!=0} would. */
static void avoid_ending(Format *format, const Field *group)
{
    Condition *unlike = NULL;
    const Field *number = group + 1;
    for (const Field *mark = group->ending; mark < group->after_ending; mark++, number++) {
        const char *const digits =
            mark->kind == NUMBER ? mark->min->digits : plain_number(mark->name);
        if (!digits || number == group->end || number->kind != NUMBER ||
            number->decimals != mark->decimals)
            return;
        const Condition part = {reference_to(number, LATEST),
                                LESS | MORE,
                                constant_of(digits, 0),
                                group->name,
                                NOWHERE,
                                unlike};
        unlike = memcpy(allocate(sizeof part), &part, sizeof part);
    }
    add_constraint(format, group + 1, *unlike);
}

void find_ending(Format *whole, Field *group)
{
    const Field *const next = skip_line_breaks(group->end, group);
    if (group->parent == whole->at && next == whole->at->end)
        return;
    group->ending = group->end;
    if (next > group->end && is_one_line(group))
        return;
    group->ending = next;
    group->after_ending = next;
    while (is_end_mark(group->after_ending, group))
        group->after_ending++;
    if (group->after_ending == next)
        refuse_fields(whole,
                      format("nothing shows where %s ( ... ) ends; it should come last, or be one "
                             "line, or be followed by a fixed word such as \"0\"",
                             group->name));
    avoid_ending(whole, group);
}
