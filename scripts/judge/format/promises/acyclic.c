/* {acyclic}: as a directed graph, it has no cycle. */
#include "../data/expression.h"
#include "graph.h"

typedef struct {
    int64_t incoming;
    int64_t last_edge; /* the last edge that leaves it, from 1; or 0 */
} Vertex;

/* Removes each vertex that no edge enters, with its edges, and counts the edges removed. If some
 * are left, there is a cycle. */
static int64_t count_removable(Graph graph)
{
    Vertex *const vertices = allocate((size_t)graph.vertices * sizeof *vertices);
    int64_t *const edge_before = allocate((size_t)(graph.edges + 1) * sizeof *edge_before);
    for (int64_t edge = 1; edge <= graph.edges; edge++) {
        Vertex *const from = &vertices[graph.ends[2 * edge - 2]];
        edge_before[edge] = from->last_edge;
        from->last_edge = edge;
        vertices[graph.ends[2 * edge - 1]].incoming++;
    }
    int64_t *const queue = allocate((size_t)graph.vertices * sizeof *queue);
    int64_t queued = 0, removed = 0;
    for (int64_t vertex = 0; vertex < graph.vertices; vertex++)
        if (vertices[vertex].incoming == 0)
            queue[queued++] = vertex;
    for (int64_t i = 0; i < queued; i++) {
        for (int64_t edge = vertices[queue[i]].last_edge; edge > 0; edge = edge_before[edge]) {
            const int64_t to = graph.ends[2 * edge - 1];
            removed++;
            vertices[to].incoming--;
            if (vertices[to].incoming == 0)
                queue[queued++] = to;
        }
    }
    free(queue);
    free(edge_before);
    free(vertices);
    return removed;
}

static Violation check_acyclic(const Promise *promise, const Value *value)
{
    const Graph graph = latest_graph(value, promise->field);
    const bool has_cycle = count_removable(graph) < graph.edges;
    free(graph.ends);
    return (Violation){has_cycle ? format("its edges make a cycle") : NULL, 0};
}

/* With one vertex every edge is a loop, so there can be none. With two there can be any number. */
static const Expression *most_edges(const Field *group)
{
    return operation_on(vertices_but_one(group), '*', whole_constant(INT32_MAX));
}

const PromiseKind acyclic_promise = {"^acyclic$",
                                     "acyclic",
                                     attach_graph,
                                     check_acyclic,
                                     propose_edges,
                                     .needs = NEEDS_ACYCLIC,
                                     .relation = LESS | SAME,
                                     .edge_limit = most_edges};
