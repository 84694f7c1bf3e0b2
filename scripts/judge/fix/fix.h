/* --fix: a few edits with which a failing file passes every input. */
#pragma once
#include "../judgement.h"
#include "patch.h"

typedef struct {
    Changes changes;     /* none if there is no fix */
    const char *why_not; /* in that case */
    int inputs;          /* how many of the judge's it passes */
    bool is_unchecked;   /* for undefined behaviour, although its language can be */
    const char *saved;   /* the edited copy's path, or NULL in a read-only checkout */
} Fix;

Fix find_fix(const Judgement *judgement);
