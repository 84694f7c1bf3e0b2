/* Compares an output with the answers. */
#pragma once
#include "../base/text.h"

typedef struct {
    int line; /* the first that differs, or 0 if none does */
    bool only_spaces;
    List remark; /* a checker's */
} Difference;

/* Takes out what is forgiven: CR and spaces at line ends, and line ends at the very end. */
void tidy(Bytes *text);

/* For two tidy texts. With a tolerance, two numbers are the same if they differ by no more than
 * that, or by no more than that share of the answer. */
Difference compare(Bytes answers, Bytes output, double tolerance);

/* Such as -1, 2.50 or 1e-7. */
bool is_decimal(const char *word);
