/* Reads edits.txt, and checks it. README.md describes the file. */
#pragma once
#include "../../program/places.h"
#include "pattern.h"

/* Where a row is applied, besides at each of its places alone. */
typedef enum { NOWHERE_ELSE, ALL_AT_ONCE, ALL_BUT_ONE, WITH_ITS_SLIP } Spread;

typedef struct {
    const char *where; /* "edits.txt:12" */
    const char *slip;
    bool is_habit; /* however often it is mended, it is one fault */
    List tags;
    bool needs_tag; /* it is not tried at all without one of those */
    List languages; /* their names */
    int rank;
    Spread spread;
    Pattern pattern;
    List texts;
    List before, after; /* its example */
} EditRow;

typedef struct {
    EditRow *at;
    int count;
    struct {
        Pattern *at;
        int count;
    } nonsense;       /* code that no one would write */
    List boilerplate; /* the words of a line in which slips are rare */
} EditTable;

/* The general ones, and then those of a problem's folder. Ends the program if any is wrong. */
EditTable read_edit_table(const Places *places, const char *folder, Languages languages);
