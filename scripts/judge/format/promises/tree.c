/* {tree}: the edges join all the vertices, and make no cycle. */
#include "graph.h"
#include "promise.h"

static Breach check_tree(const Value *value, const Field *group)
{
    const Graph graph = latest_graph(value, group);
    int64_t *const leaders = numbers_below(graph.vertices, NULL, false);
    Breach breach = {0};
    for (int64_t i = 0; i < graph.edges && !breach.cause; i++) {
        const bool is_bridge = join_sets(leaders, graph.ends[2 * i], graph.ends[2 * i + 1]);
        if (!is_bridge)
            breach = (Breach){format("its edge closes a cycle"), i + 1};
    }
    if (!breach.cause && graph.edges < graph.vertices - 1)
        breach.cause = format("there are too few edges to join the vertices");
    free(leaders);
    free(graph.ends);
    return breach;
}

const Promise tree_promise = {"tree", NEEDS_TREE | NEEDS_CONNECTED | NEEDS_SIMPLE, check_tree, SAME,
                              vertices_but_one};
