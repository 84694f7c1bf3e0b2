/* Counts up to symmetry, as sums of counts of symmetric tilings. */
#ifndef SYMMETRY_H
#define SYMMETRY_H
#include "shapes.h"

/* The least group that holds these motions. */
Motions group_of(Motions motions);

/* The sum of each weight times the tilings that its group fixes, over the divisor. The first group
 * lies in all the others. The square's motions have ten groups. */
typedef struct {
    int size;
    Motions groups[10];
    int weights[10];
    int divisor;
} Formula;

/* For the classes of tilings under a group. */
Formula formula_for_classes(Motions group);

/* For the tilings that all of the first motions fix, and none of the second. */
Formula formula_for_kind(Motions symmetric, Motions asymmetric);

#endif
