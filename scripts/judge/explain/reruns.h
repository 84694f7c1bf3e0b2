/* The further runs that the findings need. */
#pragma once
#include "judgement.h"

enum { FEW_CASES = 3 };

/* A run on an input of a known size. */
typedef struct {
    const char *name; /* of the size, such as n */
    int size, cases;
    int64_t time;
} Step;

typedef struct {
    Step *at;
    int count;
} Steps;

typedef struct {
    Steps steps;   /* after a timeout on a short input, runs on ever larger ones */
    Results all;   /* those of the judgement, and a few more after an early crash */
    Results alone; /* if the shown failure needs two or three cases, each of them by itself */
} Reruns;

Reruns rerun(const Judgement *judgement);
