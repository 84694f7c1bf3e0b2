/* Tells what kind of crash ended one of the problem's programs. It goes by the signal, the exit
 * code, and the name of an uncaught exception, and never by the program's own words. */
#pragma once
#include "../../program/queue.h"

/* Up to BAD_INDEX, a checker or a validator has only rejected what it read. */
typedef enum {
    NO_CRASH,
    ON_PURPOSE,   /* a failed assertion, or a plain Exception */
    CANNOT_PARSE, /* what it read was not a number, or ended too soon */
    BAD_INDEX,    /* a missing word gives this, and so does a value that is out of range */
    BAD_ADDRESS,  /* past the end of the stack or of a table, in C and its like */
    RAN_OUT,      /* of time, memory, stack, or the range of a number */
    OWN_FAULT
} Crash;

Crash crash_of(Call call);

/* For any program that has failed, with the lines of its stderr. */
bool was_refused_memory(const Program *program, Run run, List said);
