/* A brute force's *reach*: the inputs that are not larger than one which was too much for it. Past
 * that it would only waste time or, worse, wrap around and answer wrongly. */
#pragma once
#include "../../base/text.h"

/* An input can be large in two ways. */
typedef struct {
    int64_t length; /* in numbers, and in letters of its other words */
    double largest; /* of its numbers, less any sign */
} Extent;

Extent extent_of(const char *path);

typedef struct {
    Extent failed;
    Extent from; /* what an input needs to be past it; 0 for a way that played no part */
} Miss;

/* {0} knows of no limit. */
typedef struct {
    struct {
        Extent *at;
        int count;
    } answered;
    struct {
        Miss *at;
        int count;
    } misses;
} Reach;

void note_answer(Reach *reach, Extent extent);
void note_miss(Reach *reach, Extent extent);
bool is_past(const Reach *reach, Extent extent);
