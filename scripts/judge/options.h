/* The command line. */
#pragma once
#include "language.h"

/* A number that the user gave. Without one, its text is NULL and its value is 0. */
typedef struct {
    const char *text;
    int64_t value; /* microseconds or KiB */
} Amount;

typedef struct {
    const char *self; /* judge.sh, as the user typed it */
    const char *problem;
    List files;
    const char *command; /* --run, or NULL */
    const char *input;   /* --input, or NULL */
    Amount time_limit, memory_limit;
    Amount fix; /* how long the search may take */
    bool sanitize, csv;
} Options;

/* Ends the program on misuse, and after --help. */
Options read_options(const char *self, List words, List problems, Languages languages);
