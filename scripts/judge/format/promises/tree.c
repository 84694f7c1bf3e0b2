/* {tree}: the edges join all the vertices, and make no cycle. */
#include "graph.h"

static Violation check_tree(const Promise *promise, const Value *value)
{
    const Components components = components_of(value, promise->field);
    if (components.closing_edge > 0)
        return (Violation){format("its edge closes a cycle"), components.closing_edge};
    return (Violation){
        components.count > 1 ? format("there are too few edges to join the vertices") : NULL, 0};
}

const PromiseKind tree_promise = {
    "^tree$",         "tree",
    attach_graph,     check_tree,
    propose_edges,    .needs = NEEDS_TREE | NEEDS_CONNECTED | NEEDS_SIMPLE,
    .relation = SAME, .edge_limit = vertices_but_one};
