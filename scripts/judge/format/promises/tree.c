/* {tree}: the edges join all the vertices, and make no cycle. */
#include "graph.h"
#include "promise.h"

static Violation check_tree(const Value *value, const Field *group)
{
    const Graph graph = latest_graph(value, group);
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

const Promise tree_promise = {"tree", NEEDS_TREE | NEEDS_CONNECTED | NEEDS_SIMPLE, check_tree, SAME,
                              vertices_but_one};
