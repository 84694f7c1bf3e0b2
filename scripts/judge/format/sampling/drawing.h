/* The state of a sampler, and how it draws one number or word. sampling.c walks the groups. */
#pragma once
#include "../data/spec.h"
#include "constraints.h"

/* How one field is drawn, throughout an input. */
typedef struct {
    ValueStyle style;
    uint64_t favourites;
    int64_t bytes;       /* of a head */
    int64_t round_bytes; /* what each repetition costs beyond its fields */
    int64_t proposed;    /* the head that it must have now, or UNDEFINED */
} FieldStyle;

/* A count that asked for more distinct rows than there were. */
typedef struct {
    const Field *count;
    int64_t rows;
} Shortage;

typedef struct {
    Value *value;
    InputSpec spec;
    uint64_t state;
    FieldStyle *fields;   /* by the id of the field */
    uint64_t favourites;  /* the one that most fields share */
    int64_t shared_names; /* how many things the names are about, or 0 */
    int halvings;         /* of the counts of groups, after whole inputs have failed */

    Shortage shortage;         /* from an earlier try */
    bool is_estimate;          /* one repetition stands for all of a group's */
    bool is_squeezed;          /* a promise has kept a size far below its limit */
    int64_t bytes, most_bytes; /* of the input now, and at its longest */
    int64_t wasted_bytes;      /* in repetitions that were taken back */
    const char *obstacle;
} Sampler;

/* What a repetition is given. */
typedef struct {
    int64_t place, places;
    int64_t radius;
    int64_t ceiling; /* on the input's bytes by its end */
    int tries;       /* that have failed */
    Goals goals;
} Round;

/* Notes what stood in the way, and gives false. */
bool give_up_on(Sampler *sampler, const char *obstacle);

/* Counts bytes toward the input. False if it has become too large. */
bool spend_bytes(Sampler *sampler, int64_t bytes);

/* In the field's style. */
int64_t draw_among(Sampler *sampler, const Field *field, Interval values, const Round *round);

/* Each adds to the value, or gives false at a dead end. A head is a number. */
bool sample_head(Sampler *sampler, const Field *field, const Round *round);
bool sample_word(Sampler *sampler, const Field *word, const Round *round);
bool sample_long_number(Sampler *sampler, const Field *field, const Round *round);
