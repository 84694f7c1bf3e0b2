/* The further runs that the findings need. */
#pragma once
#include "judgement.h"

enum { FEW_CASES = 3 };

typedef struct {
    Results all;   /* those of the judgement, and a few more after an early crash */
    Results alone; /* if the shown failure needs two or three cases, each of them by itself */
} Reruns;

Reruns rerun(const Judgement *judgement);
