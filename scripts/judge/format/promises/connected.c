/* {connected}: as an undirected graph, it has one component. */
#include "graph.h"

static Violation check_connected(const Promise *promise, const Value *value)
{
    const Graph graph = latest_graph(value, promise->field);
    int64_t *const leaders = numbers_below(graph.vertices, NULL, false);
    int64_t components = graph.vertices;
    for (int64_t i = 0; i < graph.edges; i++)
        components -= join_sets(leaders, graph.ends[2 * i], graph.ends[2 * i + 1]);
    free(leaders);
    free(graph.ends);
    return (Violation){components > 1 ? format("some vertices have no path between them") : NULL,
                       0};
}

const PromiseKind connected_promise = {"^connected$",
                                       "connected",
                                       attach_graph,
                                       check_connected,
                                       propose_edges,
                                       .needs = NEEDS_CONNECTED,
                                       .relation = MORE | SAME,
                                       .edge_limit = vertices_but_one};
