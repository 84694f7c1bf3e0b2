/* A group as a graph: the first two numbers of each repetition are the ends of an edge. If it
 * starts with two words, those are, and the vertices are the names that come. */
#pragma once
#include "promise.h"

/* The hooks that all graph promises share. */
void attach_graph(Format *format, Promise *promise);
Proposals propose_edges(const Promise *promise, const Value *value, InputSpec spec,
                        uint64_t *state);

bool has_named_ends(const Field *group);

/* The side is 0 or 1. NULL if the group has no such field. */
const Field *end_of_edge(const Field *group, int side);

/* The labels that the vertices can have, in the group that is being made. */
Interval vertices_of(const Value *value, const Field *group);

/* The number of vertices, less one. */
const Expression *vertices_but_one(const Field *group);

/* Vertices count from 0. */
typedef struct {
    int64_t vertices, edges;
    int64_t *ends; /* two for each edge; the caller frees them */
} Graph;

/* The graph of the group that has just ended. After the edges' ends come the first vertex and the
 * last. With 2 edges and labels up to 1e9, it has only 6 vertices, so that a table of them is
 * small; some still have no edge. */
Graph latest_graph(const Value *value, const Field *group);

typedef struct {
    int64_t count;
    int64_t closing_edge; /* the first edge that closes a cycle, from 1; or 0 */
    bool has_route;       /* the first vertex and the last are in one component */
} Components;

Components components_of(const Value *value, const Field *group);

/* Disjoint sets: each vertex has a leader, and one that leads itself stands for its set. Start
 * with numbers_below. */
int64_t leader_of(int64_t *leaders, int64_t vertex);

/* Puts the set of the first under the leader of the second. False if they were one already. */
bool join_sets(int64_t *leaders, int64_t first, int64_t second);

/* The same for a-b and for b-a. */
uint64_t hash_of_edge(int64_t a, int64_t b);

/* Replaces each number by its rank, so 70 5 70 becomes 1 0 1. Gives how many ranks there are. */
int64_t close_gaps(int64_t *ends, size_t count);
