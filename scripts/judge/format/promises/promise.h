/* The promises about a whole group that have a name. Each has a file, and a row in promise.c. */
#pragma once
#include "../data/value.h"

typedef struct {
    char *cause;        /* NULL if the promise is kept; or else the caller frees it */
    int64_t repetition; /* the one that breaks it, from 1; or 0 for the group as a whole */
} Violation;

/* What a promise needs of a sampler. Needs add up, so that promises can be met together. */
enum {
    NEEDS_DISTINCT = 1,
    NEEDS_SORTED = 2,
    NEEDS_CONNECTED = 4,
    NEEDS_SIMPLE = 8,
    NEEDS_ACYCLIC = 16,
    NEEDS_TREE = 32,
    NEEDS_ROUTE = 64,
    NEEDS_ONCE = 128,
    NEEDS_GRAPH = NEEDS_CONNECTED | NEEDS_SIMPLE | NEEDS_ACYCLIC | NEEDS_ROUTE
};

struct Promise {
    const char *name;
    int needs;

    /* Of the group that has just been made. */
    Violation (*check)(const Value *value, const Field *group);

    /* The group's count must stand in that relation to this. It may be NULL, or give NULL. */
    int relation;
    const Expression *(*limit)(const Field *group);
};

extern const Promise distinct_promise, sorted_promise, tree_promise, simple_promise,
    connected_promise, acyclic_promise, route_promise, once_promise;

/* once.c: takes the letters from `name`, and ends the program if they do not suit the group. */
void use_once(Format *format, const Field *group, const char *name);

/* Ends the program if there is no such promise, or it cannot be about that field. */
void add_promise(Format *format, Field *group, const char *name);

int needs_of(const Field *group);
