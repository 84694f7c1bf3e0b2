/* {connected}: as an undirected graph, it has one component. */
#include "graph.h"
#include "promise.h"

static Violation check_connected(const Value *value, const Field *group)
{
    const Graph graph = latest_graph(value, group);
    int64_t *const leaders = numbers_below(graph.vertices, NULL, false);
    int64_t components = graph.vertices;
    for (int64_t i = 0; i < graph.edges; i++)
        components -= join_sets(leaders, graph.ends[2 * i], graph.ends[2 * i + 1]);
    free(leaders);
    free(graph.ends);
    return (Violation){components > 1 ? format("some vertices have no path between them") : NULL,
                       0};
}

const Promise connected_promise = {"connected", NEEDS_CONNECTED, check_connected, MORE | SAME,
                                   vertices_but_one};
