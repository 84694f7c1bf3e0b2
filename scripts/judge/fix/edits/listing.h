/* Lists the edits that are worth trying on one version of a file, likeliest first. */
#pragma once
#include "patch.h"
#include "table.h"

/* What is known of how a version fails. */
typedef struct {
    List findings;              /* the tags of those */
    List failure;               /* tags too: its verdict, and spaces, minus or late */
    List lines;                 /* the numbers of those that the compiler complains of */
    const char *got, *expected; /* on the input that it fails; NULL unless that is WA */
    List answers;               /* of several inputs */
} FailureClues;

/* What one row makes of the file, at one place or at several. */
typedef struct {
    Patch patch;
    const char *slip;
    bool is_habit;
    int rank;  /* below 0 if a clue points to it */
    int order; /* within a rank */
} Edit;

typedef struct {
    Edit *at;
    int count;
} Edits;

/* At the deadline it stops, with the likeliest rows done. */
Edits list_edits(Source source, int64_t modulus, EditTable table, FailureClues clues,
                 int64_t deadline);

/* How many times the file has code that no one would write. */
int count_nonsense(Source source, EditTable table);
