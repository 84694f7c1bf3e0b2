#include "promise.h"

#include "../data/expression.h"
#include "comparison.h"

const PromiseKind *const promise_kinds[] = {
    &distinct_promise, &sorted_promise,    &count_promise,   &once_promise,  &tree_promise,
    &simple_promise,   &connected_promise, &acyclic_promise, &route_promise, NULL,
};

void add_promise(Format *format, Promise promise)
{
    promise.kind->attach(format, &promise);
    if (promise.kind->check)
        APPEND(&format->at[promise.field->id].promises, promise);
}

void refuse_promise(const Format *whole, const Promise *promise, const char *advice)
{
    refuse_fields(whole, format("%s %s", promise->text, advice));
}

void require_group(Format *format, Promise *promise)
{
    if (promise->field->kind != GROUP)
        refuse_promise(format, promise, "should follow the ) of a group");
}

void limit_count(Format *format, const Promise *promise, int relation, const Expression *limit)
{
    const Field *const group = promise->field;
    add_constraint(format, group,
                   (Condition){count_of(group), relation, limit, promise->text, .sum = NOWHERE});
}

int needs_of(const Field *group)
{
    int needs = 0;
    for (int i = 0; i < group->promises.count; i++)
        needs |= group->promises.at[i].needs;
    return needs;
}
