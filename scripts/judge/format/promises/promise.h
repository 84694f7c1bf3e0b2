/* The promises that have a name. Each kind is one file, and a row in promise.c. Reading, sampling
 * and shrinking call its hooks, and know no kind by name. */
#pragma once
#include "../data/spec.h"
#include "../data/value.h"

/* What a promise asks of a graph. The needs of a group's promises add up, and edges.c builds one
 * graph that meets them all. */
enum {
    NEEDS_CONNECTED = 1,
    NEEDS_SIMPLE = 2,
    NEEDS_ACYCLIC = 4,
    NEEDS_TREE = 8,
    NEEDS_ROUTE = 16,
    NEEDS_GRAPH = 31, /* any of those */
    NEEDS_NO_REPEAT = 32
};

/* One promise, as it is written in the fields. */
struct Promise {
    const struct PromiseKind *kind;
    const char *text;    /* "{count[.]<=50}", for messages */
    const Field *field;  /* the group or the word that it follows */
    Fields keys;         /* the fields in its ( ), or else all of the group's */
    const char *letters; /* what is in its [ ], or NULL */
    int relation;        /* to the limit, where a comparison follows the [ ] */
    const Expression *limit;
    int needs;
};

typedef struct {
    char *cause;        /* NULL if the promise is kept; or else the caller frees it */
    int64_t repetition; /* the one that breaks it, from 1; or 0 for the group as a whole */
} Violation;

/* Heads for some fields of a group, a row for each repetition. A sampler takes the rows in order,
 * and skips a row that breaks a bound or another promise. */
typedef struct {
    Fields fields;
    int64_t *at; /* the caller frees it */
    int64_t count;
} Proposals;

typedef struct PromiseKind {
    const char *pattern; /* a regular expression for the text, up to any comparison's sign */
    const char *example;

    /* Parsing: ends the program if the promise does not suit its field. */
    void (*attach)(Format *format, Promise *promise);

    /* Reading: for the group or word that has just ended. */
    Violation (*check)(const Promise *promise, const Value *value);

    /* Sampling. Each hook may be NULL; with none, the promise is kept only by chance.
     * `propose` is called when the group's count is known, to build what chance would not.
     * `hash_row` is called after a repetition, which is drawn again if its hash has come before.
     * `finish` is called after the whole group or word, and may change it. */
    Proposals (*propose)(const Promise *promise, const Value *value, InputSpec spec,
                         uint64_t *state);
    uint64_t (*hash_row)(const Promise *promise, const Value *value, const Bookmark *row_start);
    void (*finish)(const Promise *promise, Value *value, InputSpec spec, uint64_t *state);

    /* Shrinking: makes the promise hold again in a group or word that a move has changed. Without
     * it, a move that breaks the promise is just not tried. */
    void (*repair)(const Promise *promise, Value *value);

    /* For a graph: its needs, and the relation of its count of edges to a limit. */
    int needs, relation;
    const Expression *(*edge_limit)(const Field *group);
} PromiseKind;

extern const PromiseKind distinct_promise, sorted_promise, count_promise, once_promise,
    tree_promise, simple_promise, connected_promise, acyclic_promise, route_promise;

/* A NULL follows the last. */
extern const PromiseKind *const promise_kinds[];

void add_promise(Format *format, Promise promise);

/* Ends the program, with the promise's text and then the advice. */
void refuse_promise(const Format *format, const Promise *promise, const char *advice)
    __attribute__((noreturn));

/* An `attach` for a promise that asks only to follow a group. */
void require_group(Format *format, Promise *promise);

/* Has a sampler keep the count of the promise's group in that relation to the limit. */
void limit_count(Format *format, const Promise *promise, int relation, const Expression *limit);

int needs_of(const Field *group);
