/* Builds a graph: a tree of some shape, then more edges, then new labels and a new order. Until the
 * labels are changed, each edge leads to a higher vertex, so there is no directed cycle. */
#include "../../base/hash.h"
#include "graph.h"

#include "../kinds/names.h"

typedef struct {
    Graph graph;
    int64_t wanted;
    bool is_simple, has_loops;
    Set seen;
} Builder;

static int64_t parent_in(TreeShape shape, int64_t vertex, uint64_t *state)
{
    switch (shape) {
    case PATH:
        return vertex - 1;
    case STAR:
        return 0;
    case CATERPILLAR:
        return (vertex - 1) / 2 * 2;
    case BINARY:
        return (vertex - 1) / 2;
    case DEEP:
        return random_within(state, (Interval){larger(vertex - 3, 0), vertex - 1});
    default:
        return random_within(state, (Interval){0, vertex - 1});
    }
}

static bool is_full(const Builder *builder)
{
    return builder->graph.edges == builder->wanted;
}

static void add_edge(Builder *builder, int64_t a, int64_t b)
{
    if (a == b && !builder->has_loops)
        return;
    if (builder->is_simple && is_in(&builder->seen, hash_of_edge(a, b)))
        return;
    if (builder->is_simple)
        put_in(&builder->seen, hash_of_edge(a, b));
    builder->graph.ends[2 * builder->graph.edges] = smaller(a, b);
    builder->graph.ends[2 * builder->graph.edges + 1] = larger(a, b);
    builder->graph.edges++;
}

/* In a nearly complete graph, chance would seldom find a free pair. */
static void add_from_all_pairs(Builder *builder, uint64_t *state)
{
    const int64_t vertices = builder->graph.vertices;
    int64_t *const pairs = numbers_below(vertices * vertices, state, true);
    for (int64_t i = 0; i < vertices * vertices && !is_full(builder); i++)
        add_edge(builder, pairs[i] / vertices, pairs[i] % vertices);
    free(pairs);
}

static void add_at_random(Builder *builder, uint64_t *state)
{
    const Interval vertices = {0, builder->graph.vertices - 1};
    while (!is_full(builder) && (vertices.high > 0 || builder->has_loops)) {
        const int64_t first = random_within(state, vertices);
        add_edge(builder, first, random_within(state, vertices));
    }
}

/* If there are more labels than vertices, they are spread from the first to the last. */
static int64_t label_of(int64_t vertex, int64_t vertices, Interval labels)
{
    if (vertex == vertices - 1)
        return labels.high;
    return labels.low + vertex * (count_within(labels) / vertices);
}

/* Gives the name to the vertex. The vertex that had it gets this one's old name. */
static void rename_vertex(int64_t *names, int64_t vertex, int64_t name)
{
    int64_t holder = 0;
    while (names[holder] != name)
        holder++;
    names[holder] = names[vertex];
    names[vertex] = name;
}

/* The edges' ends with their final labels and order. If `goal` is above 0, vertex 0 gets the first
 * label and the goal gets the last, so that a route joins those labels. */
static int64_t *labelled(Graph graph, Interval labels, int64_t goal, bool is_tidy, bool may_turn,
                         uint64_t *state)
{
    int64_t *const names = numbers_below(graph.vertices, state, !is_tidy);
    if (goal > 0) {
        rename_vertex(names, 0, 0);
        rename_vertex(names, goal, graph.vertices - 1);
    }
    int64_t *const order = numbers_below(graph.edges, state, !is_tidy);
    int64_t *const ends = allocate(2 * (size_t)graph.edges * sizeof *ends);
    for (int64_t i = 0; i < graph.edges; i++) {
        const int turn = may_turn && !is_tidy && one_in(state, 2);
        for (int side = 0; side < 2; side++)
            ends[2 * i + (side ^ turn)] =
                label_of(names[graph.ends[2 * order[i] + side]], graph.vertices, labels);
    }
    free(order);
    free(names);
    return ends;
}

/* With names for vertices, no field says how many there are. This picks a number from the fewest
 * that have room for the edges up to two for each edge. */
static Interval labels_for_names(const Value *value, const Field *group, InputSpec spec,
                                 uint64_t *state)
{
    const int64_t edges = latest_head(value, group);
    Interval counts = {2, needs_of(group) & NEEDS_CONNECTED ? edges + 1 : 2 * edges};
    while (counts.low * (counts.low - 1) / 2 < edges)
        counts.low++;
    counts.high = larger(counts.low, counts.high);
    int64_t count = random_within(state, counts);
    if (needs_of(group) & NEEDS_TREE)
        count = edges + 1;
    else if (spec.sizing == BALANCED)
        count = counts.low;
    else if (spec.shape != BUSHY)
        count = held_within(counts, edges + !one_in(state, 2));
    return (Interval){0, smaller(count, count_names(value, group + 1)) - 1};
}

/* The last vertex of the tree that the graph is built on. */
static int64_t end_of_tree(const Builder *builder, int needs, TreeShape shape, uint64_t *state)
{
    const int64_t last = smaller(builder->graph.vertices - 1, builder->wanted);
    if (needs & NEEDS_CONNECTED || shape != BUSHY)
        return last;
    return needs & NEEDS_ROUTE && last > 0 ? random_within(state, (Interval){1, last}) : 0;
}

/* The first of a group's graph promises builds the graph for them all. */
Proposals propose_edges(const Promise *promise, const Value *value, InputSpec spec, uint64_t *state)
{
    const Field *const group = promise->field;
    for (const Promise *other = group->promises.at; other < promise; other++)
        if (other->needs & NEEDS_GRAPH)
            return (Proposals){0};
    const int needs = needs_of(group);
    const Interval labels = has_named_ends(group) ? labels_for_names(value, group, spec, state)
                                                  : vertices_of(value, group);
    const int64_t wanted = latest_head(value, group);
    const int64_t vertices = smaller(count_within(labels), 2 * wanted + 2);
    if (vertices == 0)
        return (Proposals){0};
    const int64_t pairs = vertices * (vertices - 1) / 2;
    const bool prefers_simple = needs & NEEDS_NO_REPEAT || one_in(state, 2);
    Builder builder = {{vertices, 0, allocate(2 * (size_t)wanted * sizeof(int64_t))},
                       wanted,
                       .is_simple = needs & NEEDS_SIMPLE || (prefers_simple && wanted <= pairs)};
    builder.has_loops = !builder.is_simple && !(needs & NEEDS_ACYCLIC);
    const int64_t last = end_of_tree(&builder, needs, spec.shape, state);
    for (int64_t vertex = 1; vertex <= last; vertex++)
        add_edge(&builder, parent_in(spec.shape, vertex, state), vertex);
    /* A path with one edge to spare becomes a ring, which chance would not make. */
    if (spec.shape == PATH && wanted == vertices)
        add_edge(&builder, 0, last);
    if (builder.is_simple && pairs < 2 * wanted)
        add_from_all_pairs(&builder, state);
    else
        add_at_random(&builder, state);
    int64_t *const ends = labelled(builder.graph, labels, needs & NEEDS_ROUTE ? last : 0,
                                   spec.is_tidy, !(needs & NEEDS_ACYCLIC), state);
    free(builder.graph.ends);
    free(builder.seen.slots);
    return (Proposals){promise->keys, ends, builder.graph.edges};
}
