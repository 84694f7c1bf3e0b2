/* --fix and --hint: a few edits with which a failing file passes every input. */
#pragma once
#include "hunks.h"
#include "search.h"

/* What there is to tell the user after a search. */
typedef struct {
    Hunks hunks;         /* of the likeliest fix; none if there is no fix */
    const char *why_not; /* why there is no fix */
    Proof proof;
    Inputs passed;     /* the problem's own inputs, other than those with no answer */
    bool is_guess;     /* it passed too few inputs to be trusted */
    List other_lines;  /* where another edit passes as well */
    const char *saved; /* the edited copy's path; NULL for a hint, or if it cannot be saved */
} Advice;

typedef struct {
    EditTable table;
    Tests *tests; /* all its inputs, even if --input gave the file one */
    int64_t time;
    bool is_hint; /* no copy is saved */
} FixRequest;

Advice find_fix(const Judgement *judgement, FixRequest request);
