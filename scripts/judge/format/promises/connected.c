/* {connected}: as an undirected graph, it has one component. */
#include "graph.h"

static Violation check_connected(const Promise *promise, const Value *value)
{
    const bool is_split = components_of(value, promise->field).count > 1;
    return (Violation){is_split ? format("some vertices have no path between them") : NULL, 0};
}

const PromiseKind connected_promise = {"^connected$",
                                       "connected",
                                       attach_graph,
                                       check_connected,
                                       propose_edges,
                                       .needs = NEEDS_CONNECTED,
                                       .relation = MORE | SAME,
                                       .edge_limit = vertices_but_one};
