/* The table of the ways to call a checker, and to read what it says. */
#pragma once
#include "../problem.h"
#include "../programs/crashes.h"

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
    bool blames_answer; /* it fails because the answer, and not the output, is wrong */
} Ruling;

/* `output` is a path. */
Ruling call_checker(const Problem *problem, Queue *checker, Input input, const char *output);

/* How it is called, and how it has to answer, in a sentence. */
const char *describe_protocol(Protocol protocol);
