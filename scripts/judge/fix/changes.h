/* A patch as a reader sees it. */
#pragma once
#include "patch.h"

/* Whole lines, before and after, less the indentation that they share. */
typedef struct {
    int line;
    const char *slip;
    List before, after;
} Change;

typedef struct {
    Change *at;
    int count;
} Changes;

Changes changes_of(Bytes source, Patch patch);

/* Counted from 1. */
int line_at(const char *source, int place);
