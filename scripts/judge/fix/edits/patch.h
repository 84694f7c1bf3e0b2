/* Changes to a file's bytes. */
#pragma once
#include "../../base/text.h"

/* The bytes from `start` up to `end` give way to the text. */
typedef struct {
    int start, end;
    const char *text;
    const char *slip; /* the name of what it mends */
    int group;        /* splices that make sense only together share one */
    bool is_import;   /* it only brings in a header or a module */
} Splice;

/* They are in the order of the source, and do not overlap. {0} changes nothing. */
typedef struct {
    Splice *at;
    int count;
} Patch;

typedef struct {
    Patch *at;
    int count;
} Patches;

Bytes patched(Bytes source, Patch patch);

/* Adds splices to the same source. False, with nothing added, if they would overlap. */
bool join_patch(Patch *patch, Patch more);

/* One patch of the source that does both. `then` is a patch of what `first` makes of it. */
Patch followed_by(Bytes source, Patch first, Patch then);

Patch without_group(Patch patch, int group);
