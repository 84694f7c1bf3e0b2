/* What one sampled input should be like. */
#pragma once
#include "field.h"

typedef enum {
    UP_TO_CAP, /* random sizes */
    NEAR_CAP,  /* most sizes are the cap */
    ALL_LARGE, /* each size is as large as those before it allow */
    ONE_CASE,  /* likewise, with the fewest cases */
    BALANCED,  /* likewise, but the first stops at the cap: a square, or a dense graph */
    ALONE      /* one size is at its limit, and the others are least */
} Sizing;

/* What the values of one field are like, throughout an input. */
typedef enum {
    SPREAD,
    FEW,
    SPECIAL,
    HIGHEST,
    LOWEST,
    NEAR_TOP,
    EQUAL,
    LAST_DIFFERS,
    RISING,
    FALLING,
    ALTERNATING,
    MIXED /* each field takes one of the above, with 1 value in 8 drawn otherwise */
} ValueStyle;

typedef enum { BUSHY, PATH, STAR, CATERPILLAR, BINARY, DEEP, TREE_SHAPES } TreeShape;

typedef struct {
    Sizing sizing;
    ValueStyle style;
    TreeShape shape;
    bool is_tidy;       /* a graph's labels and edges are in order */
    int64_t cap;        /* the largest size wanted */
    int64_t radius;     /* how far a value may be from the one nearest to 0 */
    int64_t room;       /* in bytes, roughly; sizes are lowered to fit it */
    const Field *focus; /* the size that is ALONE */
    uint64_t seed;
} InputSpec;

/* No real judge sends more bytes than this, so sizes stop short of it. */
enum { FULL_ROOM = 36000000 };

/* Fixed counts may force an input up to twice that. */
#define TOO_LARGE "the limit of 72 MB on an input"
