/* {tree}: the edges join all the vertices, and make no cycle. */
#include "graph.h"

static Violation check_tree(const Promise *promise, const Value *value)
{
    const Graph graph = latest_graph(value, promise->field);
    int64_t *const leaders = numbers_below(graph.vertices, NULL, false);
    Violation violation = {0};
    for (int64_t i = 0; i < graph.edges && !violation.cause; i++) {
        const bool is_bridge = join_sets(leaders, graph.ends[2 * i], graph.ends[2 * i + 1]);
        if (!is_bridge)
            violation = (Violation){format("its edge closes a cycle"), i + 1};
    }
    if (!violation.cause && graph.edges < graph.vertices - 1)
        violation.cause = format("there are too few edges to join the vertices");
    free(leaders);
    free(graph.ends);
    return violation;
}

const PromiseKind tree_promise = {
    "^tree$",         "tree",
    attach_graph,     check_tree,
    propose_edges,    .needs = NEEDS_TREE | NEEDS_CONNECTED | NEEDS_SIMPLE,
    .relation = SAME, .edge_limit = vertices_but_one};
