#include "relabelling.h"

#include "../../base/hash.h"
#include "../promises/graph.h"
#include "../promises/promise.h"

/* A list of the cut size's labels: the edges of a graph, or one label for each place. */
typedef struct {
    const Field *group, *number;
    int64_t count;
    int64_t *heads, *other_heads;
} Labels;

static int64_t *heads_in_cut(const Cut *cut, const Value *value, const Field *number)
{
    return column_of(value, number)->at + heads_before(value, number, cut->instance);
}

static bool is_edge_list(const Field *group, const Field *size)
{
    const Field *const from = number_in(group, 0), *const to = number_in(group, 1);
    return to && is_label_of(from, size) && is_label_of(to, size);
}

static const Field *label_for_each_place(const Field *group, const Field *size)
{
    if (!is_counted_by(group, size) || is_edge_list(group, size))
        return NULL;
    for (const Field *child = group + 1; child < group->end; child = child->end)
        if (is_label_of(child, size))
            return child;
    return NULL;
}

/* Finds the first such list that is not empty. Its `group` is NULL if there is none. */
static Labels find_labels(const Cut *cut, const Value *value, bool wants_edges)
{
    const Field *const size = cut->size;
    for (const Field *group = size->end; group < size->parent->end; group = group->end) {
        if (group->kind != GROUP || !are_beside(group, size))
            continue;
        const Field *number = label_for_each_place(group, size);
        if (wants_edges)
            number = is_edge_list(group, size) ? number_in(group, 0) : NULL;
        const int64_t count = column_of(value, group)->at[cut->instance];
        if (number && count > 0)
            return (Labels){group, number, count, heads_in_cut(cut, value, number),
                            wants_edges ? heads_in_cut(cut, value, number_in(group, 1)) : NULL};
    }
    return (Labels){0};
}

static int64_t place_named(const Cut *cut, Labels labels, int64_t head)
{
    return held_within((Interval){0, cut->places - 1}, head - first_label(labels.number));
}

/* Numbers the remaining places in order. A dropped place gets the number of its leader, or else of
 * the last remaining place before it. It frees the leaders. */
static void rename_places(Cut *cut, const bool *is_gone, int64_t *leaders)
{
    cut->renamed = allocate((size_t)cut->places * sizeof *cut->renamed);
    int64_t kept = 0;
    for (int64_t place = 0; place < cut->places; place++) {
        kept += !is_gone[place];
        cut->renamed[place] = larger(kept - 1, 0);
    }
    for (int64_t place = 0; place < cut->places && leaders; place++)
        cut->renamed[place] = cut->renamed[leader_of(leaders, place)];
    free(leaders);
}

static void drop_edge(Cut *cut, int64_t edge)
{
    cut->edges_gone += !cut->is_edge_gone[edge];
    cut->is_edge_gone[edge] = true;
}

static Labels take_edges(Cut *cut, const Value *draft)
{
    const Labels edges = find_labels(cut, draft, true);
    cut->edges = edges.group;
    cut->is_edge_gone = allocate((size_t)edges.count);
    return edges;
}

/* Drops the edges that merging has made loops or repeats. If the lower end always came first, it
 * keeps that so. */
static void tidy_edges(Cut *cut, Labels edges)
{
    int64_t rising = 0, falling = 0;
    for (int64_t i = 0; i < edges.count; i++) {
        rising += edges.heads[i] < edges.other_heads[i];
        falling += edges.heads[i] > edges.other_heads[i];
    }
    const bool is_ordered =
        (rising == 0 || falling == 0) && !(needs_of(edges.group) & NEEDS_ACYCLIC);
    const bool bars_repeats = needs_of(edges.group) & (NEEDS_SIMPLE | NEEDS_NO_REPEAT);
    Set seen = {0};
    for (int64_t i = 0; i < edges.count; i++) {
        const int64_t from = edges.heads[i], to = edges.other_heads[i];
        const int64_t a = cut->renamed[place_named(cut, edges, from)];
        const int64_t b = cut->renamed[place_named(cut, edges, to)];
        if ((a == b && from != to) || is_in(&seen, hash_of_edge(a, b)))
            drop_edge(cut, i);
        if (bars_repeats)
            put_in(&seen, hash_of_edge(a, b));
        if (is_ordered && (a < b) != (from < to)) {
            edges.heads[i] = to;
            edges.other_heads[i] = from;
        }
    }
    free(seen.slots);
}

bool contract_vertices(Cut *cut, Value *draft)
{
    const Labels edges = take_edges(cut, draft);
    if (!edges.group)
        return false;
    int64_t *const leaders = numbers_below(cut->places, NULL, false);
    for (int64_t i = 0; i < edges.count; i++) {
        const int64_t a = leader_of(leaders, place_named(cut, edges, edges.heads[i]));
        const int64_t b = leader_of(leaders, place_named(cut, edges, edges.other_heads[i]));
        if (cut->is_gone[a])
            join_sets(leaders, a, b);
        else if (cut->is_gone[b])
            join_sets(leaders, b, a);
    }
    rename_places(cut, cut->is_gone, leaders);
    tidy_edges(cut, edges);
    return true;
}

bool remove_vertices(Cut *cut, Value *draft)
{
    const Labels edges = take_edges(cut, draft);
    if (!edges.group)
        return false;
    for (int64_t i = 0; i < edges.count; i++)
        if (cut->is_gone[place_named(cut, edges, edges.heads[i])] ||
            cut->is_gone[place_named(cut, edges, edges.other_heads[i])])
            drop_edge(cut, i);
    rename_places(cut, cut->is_gone, NULL);
    return true;
}

static bool has_labels(const Format *format, const Field *size)
{
    for (const Field *field = size; field < format->at->end; field++)
        if (is_label_of(field, size))
            return true;
    return false;
}

bool follow_labels(Cut *cut, Value *draft)
{
    if (!has_labels(draft->format, cut->size))
        return false;
    const Labels pointers = find_labels(cut, draft, false);
    int64_t *const leaders = numbers_below(cut->places, NULL, false);
    for (int64_t i = larger(pointers.count - cut->places, 0); i < pointers.count; i++) {
        const int64_t place = cut->places - pointers.count + i;
        if (cut->is_gone[place])
            join_sets(leaders, place, place_named(cut, pointers, pointers.heads[i]));
    }
    rename_places(cut, cut->is_gone, leaders);
    return true;
}

bool drop_held_labels(Cut *cut, Value *draft)
{
    const Labels held = find_labels(cut, draft, false);
    if (!held.group || held.count != cut->places)
        return false;
    bool *const is_unused = memset(allocate((size_t)cut->places), true, (size_t)cut->places);
    for (int64_t place = 0; place < cut->places; place++)
        if (!cut->is_gone[place])
            is_unused[place_named(cut, held, held.heads[place])] = false;
    rename_places(cut, is_unused, NULL);
    free(is_unused);
    return true;
}

bool guess_labels(Cut *cut, Value *draft)
{
    const Field *group = cut->size->end;
    while (group < cut->size->parent->end &&
           !(group->kind == GROUP && counter_of(group) == cut->size))
        group = group->end;
    const Field *const number = group < cut->size->parent->end ? number_in(group, 0) : NULL;
    if (!number || number->is_size || has_labels(draft->format, cut->size))
        return false;
    int64_t *const heads = heads_in_cut(cut, draft, number);
    const int64_t first = first_label(number);
    for (int64_t i = 0; i < cut->places; i++)
        if (heads[i] < first || heads[i] - first >= cut->places)
            return false;
    rename_places(cut, cut->is_gone, NULL);
    for (int64_t i = 0; i < cut->places; i++)
        heads[i] = first + cut->renamed[heads[i] - first];
    return true;
}
