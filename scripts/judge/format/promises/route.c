/* {route}: as an undirected graph, it has a path from the first vertex to the last. */
#include "../data/expression.h"
#include "graph.h"

static Violation check_route(const Promise *promise, const Value *value)
{
    if (components_of(value, promise->field).has_route)
        return (Violation){0};
    const Interval labels = vertices_of(value, promise->field);
    return (Violation){
        format("no path leads from %" PRId64 " to %" PRId64, labels.low, labels.high), 0};
}

static const Expression *fewest_edges(const Field *group)
{
    return operation_on(vertices_but_one(group), '<', whole_constant(1));
}

static void attach_route(Format *format, Promise *promise)
{
    attach_graph(format, promise);
    if (has_named_ends(promise->field))
        refuse_promise(format, promise, "needs vertices that are numbers");
}

const PromiseKind route_promise = {"^route$",
                                   "route",
                                   attach_route,
                                   check_route,
                                   propose_edges,
                                   .needs = NEEDS_ROUTE,
                                   .relation = MORE | SAME,
                                   .edge_limit = fewest_edges};
