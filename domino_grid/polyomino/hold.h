/* A piece that is laid exactly once can be held to one part of a symmetric board. Places that are
 * images of each other have equally many tilings, so the first stands for them all. */
#ifndef HOLD_H
#define HOLD_H
#include "order.h"

typedef struct {
    int piece; /* NONE if none is held */
    Motions group;
    int partner; /* the motion whose image of a first place is kept as well: the mirror, or 0 */
} Hold;

Hold hold_for(const Puzzle *puzzle, int partner);

/* For how many places the held piece counts, when it lies on these cells. It may be 0. */
int weight_of(const Hold *hold, const Order *order, const Shape *laid);

#endif
