/* The state of a sampler, and how it draws one number or word. sampling.c walks the groups. */
#pragma once
#include "../data/spec.h"
#include "constraints.h"

/* How one field is drawn, throughout an input. */
typedef struct {
    ValueStyle style;
    uint64_t favourites;
    int64_t bytes;       /* what one head costs */
    int64_t round_bytes; /* what each repetition costs beyond its fields */
    int64_t proposed;    /* the head that a promise has chosen for it, or UNDEFINED */
} FieldStyle;

/* A count was too high for its distinct rows, so the next try lowers it to those that were made. */
typedef struct {
    const Field *count;
    int64_t rows;
} Shortage;

typedef struct {
    Value *value;
    InputSpec spec;
    uint64_t state;
    FieldStyle *fields;   /* by the id of the field */
    uint64_t favourites;  /* the seed of favourite values that most fields share */
    int64_t shared_names; /* how many names the words are drawn from, or 0 */
    int halvings;         /* counts are halved so often, after failed tries at the input */

    Shortage shortage;         /* from an earlier try */
    bool is_estimate;          /* only one repetition is drawn, and its bytes are multiplied */
    bool is_squeezed;          /* a promise has kept a size far below its limit */
    int64_t bytes, most_bytes; /* of the input now, and at its longest */
    int64_t wasted_bytes;      /* in repetitions that were taken back */
    const char *obstacle;
} Sampler;

/* What one repetition needs to know. It is number `place` of `places`, from 0. */
typedef struct {
    int64_t place, places;
    int64_t radius;
    int64_t ceiling; /* the most bytes that the input should have when it ends */
    int tries;       /* failed tries at this repetition; each draws more freely */
    Goals goals;
} Round;

/* Notes what stood in the way, and gives false. */
bool give_up_on(Sampler *sampler, const char *obstacle);

/* Counts bytes toward the input. False if it has become too large. */
bool spend_bytes(Sampler *sampler, int64_t bytes);

/* Draws one of the values, in the field's style. */
int64_t draw_among(Sampler *sampler, const Field *field, Interval values, const Round *round);

/* Each adds a field to the value, or gives false at a dead end. */
bool sample_head(Sampler *sampler, const Field *field, const Round *round);
bool sample_word(Sampler *sampler, const Field *word, const Round *round);
bool sample_long_number(Sampler *sampler, const Field *field, const Round *round);
