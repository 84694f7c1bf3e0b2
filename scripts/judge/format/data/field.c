#include "field.h"

#include "../../base/terminal.h"

void refuse_fields(const Format *wrong, const char *cause)
{
    die(format("%s: fields: %s", wrong->where, cause));
}

const Field *counter_of(const Field *group)
{
    if (group->is_size)
        return group;
    return group->max->kind == LATEST ? group->max->field : NULL;
}

const Field *number_in(const Field *group, int before)
{
    for (const Field *child = group + 1; child < group->end; child = child->end) {
        if (child->kind == NUMBER && before == 0)
            return child;
        before -= child->kind == NUMBER;
    }
    return NULL;
}

int64_t most_cases(const Format *format)
{
    return format->cases ? format->case_count->range.high : 0;
}

bool is_one_line(const Field *group)
{
    for (const Field *field = group + 1; field < group->end; field++)
        if (field->kind == LINE_BREAK)
            return false;
    return true;
}
