/* The moves of the search: what the rows of edits.txt make of one file. */
#pragma once
#include "patch.h"

/* One edit, or several of a kind that only help together. */
typedef struct {
    Patch patch;
    int rank;          /* the lowest is tried first */
    const char *signs; /* a pattern for the findings and failures that bring it forward */
} Move;

typedef struct {
    Move *at;
    int count;
} Moves;

Moves list_moves(const char *root, const Language *language, const Code *code);
