/* Tells which subfolders of a plain folder hold no inputs of its problem. */
#pragma once
#include "../contents.h"

typedef struct {
    List names;
    List notes; /* on those that hold what looks like an input */
} LeftOut;

LeftOut leave_out_subfolders(const Site *site);
