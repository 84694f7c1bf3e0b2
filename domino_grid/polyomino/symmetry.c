#include "symmetry.h"

/* No two motions take the cell (1, 2) to the same place. */
static int one_after_other(int first, int second)
{
    const Cell probe = {1, 2};
    const Cell image = moved_cell(moved_cell(probe, first), second);
    int motion = 0;
    while (!is_same_cell(moved_cell(probe, motion), image))
        motion++;
    return motion;
}

Motions group_of(Motions motions)
{
    Motions group = motions | IDENTITY;
    for (int first = 0; first < MOTIONS; first++)
        for (int second = 0; second < MOTIONS; second++)
            if (has_motion(motions, first) && has_motion(motions, second))
                group |= 1U << one_after_other(first, second);
    return group == motions ? group : group_of(group);
}

static Formula with_term(Formula formula, Motions motions, int weight)
{
    const Motions group = group_of(motions);
    int i = 0;
    while (i < formula.size && formula.groups[i] != group)
        i++;
    formula.size += i == formula.size;
    formula.groups[i] = group;
    formula.weights[i] += weight;
    return formula;
}

/* Burnside's lemma: the classes are as many as the tilings that a motion fixes, on average. */
Formula formula_for_classes(Motions group)
{
    Formula formula = {.divisor = bit_count(group)};
    for (int motion = 0; motion < MOTIONS; motion++)
        if (has_motion(group, motion))
            formula = with_term(formula, 1U << motion, 1);
    return formula;
}

/* Inclusion and exclusion, over the sets of motions that must not fix a tiling. */
Formula formula_for_kind(Motions symmetric, Motions asymmetric)
{
    Formula formula = {.divisor = 1};
    for (Motions some = 0; some <= asymmetric; some++)
        if ((some & ~asymmetric) == 0)
            formula = with_term(formula, symmetric | some, bit_count(some) % 2 ? -1 : 1);
    return formula;
}
