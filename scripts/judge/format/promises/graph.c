#include "graph.h"

#include "../../base/hash.h"
#include "../data/expression.h"
#include "../kinds/names.h"

bool has_named_ends(const Field *group)
{
    const Field *const first = group + 1;
    return first->kind == WORD && first->end < group->end && first->end->kind == WORD;
}

const Field *end_of_edge(const Field *group, int side)
{
    if (!has_named_ends(group))
        return number_in(group, side);
    return side == 0 ? group + 1 : group[1].end;
}

/* The numbers that bound the ends of the edges say how many vertices there are. With names for
 * ends, nothing says so. */
void attach_graph(Format *format, Promise *promise)
{
    require_group(format, promise);
    const Field *const group = promise->field;
    const Field *const from = end_of_edge(group, 0), *const to = end_of_edge(group, 1);
    if (!to || from->decimals + to->decimals > 0)
        refuse_promise(format, promise,
                       "needs two whole numbers or two words in its group, the "
                       "ends of an edge, as in m ( u 1 n  v 1 n / )");
    promise->needs = promise->kind->needs;
    promise->keys = (Fields){allocate(2 * sizeof(void *)), 2};
    promise->keys.at[0] = from;
    promise->keys.at[1] = to;
    if (has_named_ends(group))
        return;
    for (Field *field = format->at; field < group; field++)
        if (field->kind == NUMBER)
            field->is_size |= mentions_field(from->max, field) || mentions_field(to->max, field);
    limit_count(format, promise, promise->kind->relation, promise->kind->edge_limit(group));
}

Interval vertices_of(const Value *value, const Field *group)
{
    Interval hull = {BEYOND, -BEYOND};
    for (int i = 0; i < 2; i++) {
        const Field *const end = number_in(group, i);
        hull.low = smaller(hull.low, foresee(end->min, value, group).low);
        hull.high = larger(hull.high, foresee(end->max, value, group).high);
    }
    return hull;
}

const Expression *vertices_but_one(const Field *group)
{
    const Field *const from = number_in(group, 0), *const to = number_in(group, 1);
    return operation_on(operation_on(from->max, '>', to->max), '-',
                        operation_on(from->min, '<', to->min));
}

static int compare_int64(const void *a, const void *b)
{
    const int64_t first = *(const int64_t *)a, second = *(const int64_t *)b;
    return (first > second) - (first < second);
}

int64_t close_gaps(int64_t *ends, size_t count)
{
    int64_t *const labels = memcpy(allocate(count * sizeof *ends), ends, count * sizeof *ends);
    qsort(labels, count, sizeof *labels, compare_int64);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        if (kept == 0 || labels[kept - 1] != labels[i]) {
            labels[kept] = labels[i];
            kept++;
        }
    }
    for (size_t i = 0; i < count; i++)
        ends[i] = (int64_t *)bsearch(&ends[i], labels, kept, sizeof *ends, compare_int64) - labels;
    free(labels);
    return (int64_t)kept;
}

Graph latest_graph(const Value *value, const Field *group)
{
    const int64_t edges = latest_head(value, group), count = 2 * edges + 2;
    int64_t *const ends = allocate((size_t)count * sizeof *ends);
    if (has_named_ends(group)) {
        for (int side = 0; side < 2; side++)
            hash_last_words(value, end_of_edge(group, side), edges, ends + side, 2);
        return (Graph){close_gaps(ends, 2 * (size_t)edges), edges, ends};
    }
    const Interval labels = vertices_of(value, group);
    bool fits_table = count_within(labels) <= count;
    for (int side = 0; side < 2; side++) {
        const int64_t *const heads = latest_heads(value, number_in(group, side));
        for (int64_t i = 0; i < edges; i++) {
            ends[2 * i + side] = heads[i];
            fits_table &= is_within(labels, heads[i]);
        }
        ends[2 * edges + side] = side == 0 ? labels.low : larger(labels.low, labels.high);
    }
    if (!fits_table)
        close_gaps(ends, (size_t)count);
    for (int64_t i = 0; i < count && fits_table; i++)
        ends[i] -= labels.low;
    return (Graph){fits_table ? count_within(labels) : count, edges, ends};
}

Components components_of(const Value *value, const Field *group)
{
    const Graph graph = latest_graph(value, group);
    int64_t *const leaders = numbers_below(graph.vertices + 1, NULL, false);
    Components components = {graph.vertices, 0, false};
    for (int64_t i = 0; i < graph.edges; i++) {
        const bool is_bridge = join_sets(leaders, graph.ends[2 * i], graph.ends[2 * i + 1]);
        components.count -= is_bridge;
        if (!is_bridge && components.closing_edge == 0)
            components.closing_edge = i + 1;
    }
    const int64_t *const extremes = graph.ends + 2 * graph.edges;
    components.has_route = leader_of(leaders, extremes[0]) == leader_of(leaders, extremes[1]);
    free(leaders);
    free(graph.ends);
    return components;
}

int64_t leader_of(int64_t *leaders, int64_t vertex)
{
    while (leaders[vertex] != vertex) {
        leaders[vertex] = leaders[leaders[vertex]];
        vertex = leaders[vertex];
    }
    return vertex;
}

bool join_sets(int64_t *leaders, int64_t first, int64_t second)
{
    const int64_t a = leader_of(leaders, first), b = leader_of(leaders, second);
    leaders[a] = b;
    return a != b;
}

uint64_t hash_of_edge(int64_t a, int64_t b)
{
    return hash_number(hash_number(0, smaller(a, b)), larger(a, b));
}
