/* {simple}: as an undirected graph, it has no loop and no edge twice. */
#include "../../base/hash.h"
#include "../data/expression.h"
#include "graph.h"

static Violation check_simple(const Promise *promise, const Value *value)
{
    const Graph graph = latest_graph(value, promise->field);
    Set seen = {0};
    Violation violation = {0};
    for (int64_t i = 0; i < graph.edges && !violation.cause; i++) {
        const int64_t from = graph.ends[2 * i], to = graph.ends[2 * i + 1];
        const uint64_t edge = hash_of_edge(from, to);
        if (from == to)
            violation = (Violation){format("its edge is a loop"), i + 1};
        else if (is_in(&seen, edge))
            violation = (Violation){format("its edge has come before"), i + 1};
        put_in(&seen, edge);
    }
    free(seen.slots);
    free(graph.ends);
    return violation;
}

static const Expression *count_pairs(const Field *group)
{
    const Expression *const others = vertices_but_one(group);
    const Expression *const vertices = operation_on(others, '+', whole_constant(1));
    return operation_on(operation_on(vertices, '*', others), '/', whole_constant(2));
}

const PromiseKind simple_promise = {"^simple$",
                                    "simple",
                                    attach_graph,
                                    check_simple,
                                    propose_edges,
                                    .needs = NEEDS_SIMPLE,
                                    .relation = LESS | SAME,
                                    .edge_limit = count_pairs};
