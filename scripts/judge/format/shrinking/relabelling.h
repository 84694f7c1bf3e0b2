/* When places are cut out, the labels that name places have to follow. Each of these fills in a
 * cut whose gone places are set, and may change the draft. False if it does not suit the format. */
#pragma once
#include "repair.h"

typedef bool Relabelling(Cut *cut, Value *draft);

/* A gone vertex merges into a neighbour, so what was connected stays so. */
Relabelling contract_vertices;

/* A gone vertex takes its edges with it. */
Relabelling remove_vertices;

/* A label of a gone place names the place that it pointed to, as in a permutation's cycles or a
 * list of parents; or else the place before. */
Relabelling follow_labels;

/* The labels that the gone places held go out of use, so a permutation keeps its order. */
Relabelling drop_held_labels;

/* Numbers that all lie among their own list's places may name them, though no bound says so. */
Relabelling guess_labels;
