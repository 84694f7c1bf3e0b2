/* A patch as a reader sees it. */
#pragma once
#include "edits/patch.h"

/* Whole lines, before and after, less the indentation that they share. */
typedef struct {
    int line;
    const char *slip;
    List before, after;
    bool is_at_fault; /* it is not just an import that another hunk needs */
} Hunk;

typedef struct {
    Hunk *at;
    int count;
} Hunks;

Hunks hunks_of(Bytes source, Patch patch);

/* Counted from 1. */
int line_at(const char *source, int place);
