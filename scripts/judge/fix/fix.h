/* --fix and --hint: a few edits with which a failing file passes every input. */
#pragma once
#include "../explain/judgement.h"
#include "changes.h"
#include "remedies.h"

typedef struct {
    Changes changes;     /* none if there is no fix */
    const char *why_not; /* in that case */
    Inputs passed;       /* the problem's own inputs */
    int varied;          /* further ones, which may be illegal */
    int disagreements;   /* with the reference, on those */
    bool is_guess;       /* it has passed too few to be trusted */
    List other_lines;    /* where another edit passes as well */
    bool is_unchecked;   /* for undefined behaviour, although its language can be */
    const char *saved;   /* the edited copy's path; NULL for a hint, or if it cannot be saved */
} Fix;

/* `tests` are all that the problem has, even if the file was judged on one. */
Fix find_fix(const Judgement *judgement, const Tests *tests, Remedies remedies);
