/* The table of the ways to call a checker, and to read what it says. */
#pragma once
#include "../problem.h"

typedef enum {
    ACCEPTS,
    SCORES, /* it gives points, and does not say how many there are to be had */
    REJECTS,
    FAILS /* the problem is at fault */
} Decision;

typedef struct {
    Decision decision;
    double points;
    List remark;
    Call call;
    const char *protest; /* a line of the remark that rejects, though the exit code accepts */
} Ruling;

/* `output` is a path. */
Ruling call_checker(const Problem *problem, Pool *checker, Input input, const char *output);

/* How it is called, and how it has to answer, in a sentence. */
const char *describe_protocol(Protocol protocol);
