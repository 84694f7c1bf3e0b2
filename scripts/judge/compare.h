/* Compares an output with the answers. */
#pragma once
#include "files.h"

typedef struct {
    int line; /* the first that differs, or 0 if none does */
    bool only_spaces;
} Difference;

/* Takes out what is forgiven: CR and spaces at line ends, and line ends at the very end. */
void tidy(Bytes *text);

/* For two tidy texts. */
Difference compare(Bytes answers, Bytes output);
