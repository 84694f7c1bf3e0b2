/* {route}: as an undirected graph, it has a path from the first vertex to the last. */
#include "../data/expression.h"
#include "graph.h"

/* The set of the vertex with that label, or NOWHERE if no edge has it. */
static int64_t set_of_label(const Value *value, const Field *group, Graph graph, int64_t *leaders,
                            int64_t label)
{
    for (int side = 0; side < 2; side++) {
        const int64_t *const labels = latest_heads(value, end_of_edge(group, side));
        for (int64_t i = 0; i < graph.edges; i++)
            if (labels[i] == label)
                return leader_of(leaders, graph.ends[2 * i + side]);
    }
    return NOWHERE;
}

static Violation check_route(const Promise *promise, const Value *value)
{
    const Field *const group = promise->field;
    const Interval labels = vertices_of(value, group);
    const Graph graph = latest_graph(value, promise->field);
    int64_t *const leaders = numbers_below(graph.vertices, NULL, false);
    for (int64_t i = 0; i < graph.edges; i++)
        join_sets(leaders, graph.ends[2 * i], graph.ends[2 * i + 1]);
    const int64_t first = set_of_label(value, group, graph, leaders, labels.low);
    const int64_t last = set_of_label(value, group, graph, leaders, labels.high);
    free(leaders);
    free(graph.ends);
    if (labels.low >= labels.high || (first == last && first != NOWHERE))
        return (Violation){0};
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
