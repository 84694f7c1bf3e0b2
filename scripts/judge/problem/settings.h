/* A problem's settings: those of its layout, overridden by limits.sh and by the command line. */
#pragma once
#include "../format/format.h"
#include "contents.h"

typedef struct {
    Recipe recipe;           /* its limits, and its online judge's flags */
    const char *time_origin; /* for a package, where its time limit is from; or else NULL */
    Timing timing;
    int64_t stress_time;       /* for the small generated inputs */
    int64_t max_cases;         /* 0 if an input is one case, with no count before it */
    int64_t modulus;           /* 0 if there is none */
    double tolerance;          /* below 0 if none is set */
    const char *compare;       /* NULL if it is not set */
    const Format *format;      /* NULL if it is not known */
    const char *format_origin; /* "the fields of limits.sh", or "--fields" */
} Settings;

/* Ends the program if any is wrong. */
Settings read_settings(const Site *site, const Contents *contents);

/* A layout's way to compare, with what the settings change of it. */
Comparison comparison_under(const Settings *settings, Comparison comparison);

/* The input that has those cases. */
char *input_with_cases(const Settings *settings, List cases);

/* The text of each case of an input, or none if that does not fit the format. */
List cases_of_input(const Settings *settings, const char *path);
