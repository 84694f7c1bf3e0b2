/* When a cut drops places, such as vertices, the labels of the others have to be renumbered. Each
 * of these does that in its own way, and may change the draft. False if the format does not suit
 * it. */
#pragma once
#include "repair.h"

typedef bool Relabelling(Cut *cut, Value *draft);

/* Merges each dropped vertex into a neighbour, so a connected graph stays connected. */
Relabelling contract_vertices;

/* Drops each dropped vertex's edges. */
Relabelling remove_vertices;

/* What pointed to a dropped place now points where that place pointed, so a cycle or a chain of
 * parents is only shortened. */
Relabelling follow_labels;

/* Renumbers the values that remain, so dropping the 2 from the permutation 3 2 4 1 gives 2 3 1. */
Relabelling drop_held_labels;

/* Takes a list's numbers for indices into it if they all could be, though no bound says so. */
Relabelling guess_labels;
