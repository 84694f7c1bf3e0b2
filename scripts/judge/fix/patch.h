/* Changes to a file's bytes. */
#pragma once
#include "../files.h"
#include "pattern.h"

/* The bytes from `start` up to `end` give way to the text. */
typedef struct {
    int start, end;
    const char *text;
    int line;
} Splice;

/* One row of edits.txt, at one place. */
typedef struct {
    int row;
    Splice splices[MAX_TARGETS];
    int count;
} Edit;

/* Edits of the file as it was handed in. {0} changes nothing. */
typedef struct {
    Edit *at;
    int count;
} Patch;

/* Whole lines, before and after, less their indentation. */
typedef struct {
    int line;
    List before, after;
} Change;

typedef struct {
    Change *at;
    int count;
} Changes;

Patch with_edit(Patch patch, Edit edit);
Patch with_patch(Patch patch, Patch more);
Patch without_edit(Patch patch, int i);

/* Whether two of its splices touch the same bytes. */
bool has_conflict(Patch patch);

/* In edits as a reader counts them: one for each row on each line. */
int size_of_patch(Patch patch);

Bytes patched(Bytes source, Patch patch);
Changes changes_of(const char *source, Patch patch);
