/* When places are cut out, the labels that name places have to follow. Each of these fills in a
 * cut whose gone places are set, and may change the draft. False if it does not suit the format. */
#pragma once
#include "repair.h"

typedef bool Renaming(Cut *cut, Value *draft);

/* A gone vertex merges into a neighbour, so what was connected stays so. */
Renaming contract_vertices;

/* A gone vertex takes its edges with it. */
Renaming remove_vertices;

/* A label of a gone place names the place that it pointed to, as in a permutation's cycles or a
 * list of parents; or else the place before. */
Renaming follow_labels;

/* The labels that the gone places held go out of use, so a permutation keeps its order. */
Renaming drop_held_labels;

/* Numbers that all lie among their own list's places may name them, though no bound says so. */
Renaming guess_labels;
