/* Looks for a patch with which a file passes every input. */
#pragma once
#include "../explain/judgement.h"
#include "edits/table.h"
#include "proof.h"

enum { MOST_FAULTS = 3 };

/* With fewer inputs than these, many an edit that passes is an accident. */
enum { ENOUGH_INPUTS = 30 };

/* A patch that has passed every input. */
typedef struct {
    Patch patch;
    Proof proof;
    int cost; /* the lowest cost is the likeliest fix */
} Fix;

typedef struct {
    struct {
        Fix *at;
        int count;
    } fixes; /* all that passed */
    int tried;
    bool is_out_of_time;
    bool met_undefined; /* one passed, but only with undefined behaviour */
    const char *error;  /* what broke the search off, or NULL */
} Found;

Found search(const Judgement *judgement, EditTable table, Inputs inputs, bool is_confined,
             int64_t time);
