#include "promise.h"

#include "../../base/terminal.h"
#include "../data/expression.h"
#include "comparison.h"
#include "graph.h"

static const Promise *const promises[] = {
    &distinct_promise, &sorted_promise,    &tree_promise,
    &simple_promise,   &connected_promise, &acyclic_promise,
    &route_promise,    &once_promise,      NULL,
};

static const Promise *promise_called(const Format *whole, const char *name)
{
    List names = {0};
    for (int i = 0; promises[i]; i++) {
        if (equal(promises[i]->name, name))
            return promises[i];
        add(&names, promises[i]->name);
    }
    refuse_fields(whole, format("{%s} is no promise; there are %s, and comparisons with no spaces "
                                "such as {u!=v}; any other goes in a validator",
                                printable(name, 40), joined(names, ", ")));
}

/* The numbers that bound the ends of the edges say how many vertices there are. */
static void use_as_graph(Format *whole, const Field *group, const char *name)
{
    const Field *const from = number_in(group, 0), *const to = number_in(group, 1);
    if (!to || from->decimals + to->decimals > 0)
        refuse_fields(whole, format("{%s} needs two whole numbers or two words in its group, the "
                                    "ends of an edge, as in m ( u 1 n  v 1 n / )",
                                    name));
    for (Field *field = whole->at; field < group; field++)
        if (field->kind == NUMBER)
            field->is_size |= mentions_field(from->max, field) || mentions_field(to->max, field);
}

void add_promise(Format *whole, Field *group, const char *name)
{
    const Promise *const promise =
        promise_called(whole, starts_with(name, "once[") ? "once" : name);
    if (group->kind != GROUP)
        refuse_fields(whole, format("{%s} should follow the ) of a group", name));
    /* Names have no first or last, and nothing says how many there are. */
    const bool is_of_names = promise->needs & NEEDS_GRAPH && has_named_ends(group);
    if (is_of_names && promise->needs & NEEDS_ROUTE)
        refuse_fields(whole, format("{%s} needs vertices that are numbers", name));
    if (promise->needs & NEEDS_GRAPH && !is_of_names)
        use_as_graph(whole, group, name);
    if (promise->needs & NEEDS_ONCE)
        use_once(whole, group, name);
    group->promises.at = grown((void *)group->promises.at, group->promises.count, sizeof(void *));
    group->promises.at[group->promises.count] = promise;
    group->promises.count++;
    const Expression *const limit = promise->limit && !is_of_names ? promise->limit(group) : NULL;
    if (limit)
        add_constraint(
            whole, group,
            (Condition){group->max, promise->relation, limit, format("{%s}", name), NOWHERE});
}

int needs_of(const Field *group)
{
    int needs = 0;
    for (int i = 0; i < group->promises.count; i++)
        needs |= group->promises.at[i]->needs;
    return needs;
}
