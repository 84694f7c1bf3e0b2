/* The command lines that a report offers. */
#pragma once
#include "../explain/judgement.h"

/* What has to be typed again to judge in the same way. */
typedef struct {
    const char *self; /* the judge's command, as the user typed it */
    List options;     /* quoted */
    List selection;   /* the options that choose the inputs, which --input takes the place of */
    bool is_searching;
} Invocation;

/* To draw the failure, to find its cause or a fix, to read about it, and to rerun it. It saves the
 * inputs. */
List list_commands(const Judgement *judgement, Invocation invocation);
