/* Compares an output with the answer. */
#pragma once
#include "../../base/text.h"

/* Which white space has to be as in the answer. */
typedef enum {
    ALL_BUT_LINE_ENDS, /* all but CR and spaces at line ends, and line ends at the very end */
    LINE_BREAKS,       /* only the line breaks, less those at the very end */
    NO_SPACE,          /* none: there are only words */
    ALL_SPACE
} Spacing;

/* {0} is the judge's default. Two numbers agree if they are within either tolerance. */
typedef struct {
    Spacing spacing;
    bool ignores_case;
    bool has_tolerance;
    double absolute, relative;
} Comparison;

typedef struct {
    int line; /* the first that differs, or 0 if none does */
    bool only_spaces;
    List remark; /* a checker's */
} Difference;

/* Takes out CR and spaces at line ends, and line ends at the very end. */
void tidy(Bytes *text);

/* It may tidy both texts where they stand. */
Difference compare(Bytes answer, Bytes output, Comparison comparison);
Difference compare_files(const char *answer, const char *output, Comparison comparison);

/* Such as -1, 2.50 or 1e-7. */
bool is_decimal(const char *word);

/* Sets what a value of `compare` in limits.sh stands for. False if there is no such value. */
bool choose_comparison(Comparison *comparison, const char *name);

/* The strictest value of `compare` under which the two files agree, or NULL. */
const char *forgiving_comparison(const char *answer, const char *output, Comparison comparison);
