/* A brute force's *reach*: the inputs that are smaller than those which were too much for it. Past
 * that it would only waste time or, worse, wrap around and answer wrongly. */
#pragma once
#include "../../format/format.h"

/* An input can be large in several ways, and any one of them may be what stops a brute force. */
typedef enum {
    WORDS,                     /* its numbers, and the letters of its other words */
    LARGEST_NUMBER,            /* like all the numbers here, less any sign */
    TOTAL,                     /* of its numbers */
    LONGEST_LINE,              /* counted as WORDS is */
    FIRST_NUMBERS,             /* three of them, such as n, m and k */
    SIZES = FIRST_NUMBERS + 3, /* the first four that the fields name */
    MEASURES = SIZES + 4
} Measure;

typedef struct {
    double in[MEASURES];
} Extent;

Extent extent_of(const char *text, InputSizes sizes);

/* An input that it failed on. */
typedef struct {
    Extent extent;
    bool is_record[MEASURES]; /* in that measure it was larger than all that had been answered */
    bool has_record;
} Miss;

/* {0} knows of no limit. */
typedef struct {
    struct {
        Extent *at;
        int count;
    } answered;
    Extent most; /* of those, in each measure */
    struct {
        Miss *at;
        int count;
    } misses;
} Reach;

void note_answer(Reach *reach, Extent extent);
void note_miss(Reach *reach, Extent extent);

/* Whether it has answered an input that is as large in every measure. */
bool is_inside(const Reach *reach, Extent extent);

bool is_past(const Reach *reach, Extent extent);
