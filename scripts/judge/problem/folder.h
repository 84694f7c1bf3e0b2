/* Finds what a problem's folder holds. */
#pragma once
#include "../program/source.h"

typedef struct {
    const char *name;
    const char *input, *answer; /* paths; the answer may be NULL */
} StoredCase;

typedef struct {
    StoredCase *at;
    int count;
} StoredCases;

/* Each program is a path, or NULL. */
typedef struct {
    StoredCases cases;
    const char *reference, *generator, *checker;
    const char *suite; /* a generate.c, which writes a whole suite of inputs at once */
    List notes;        /* about what is there and is not used */
} Contents;

/* Ends the program if the folder cannot be judged by. */
Contents read_folder(const char *folder, Languages languages);

/* The file of that name in any letter case, or else the path that it would have. */
const char *file_in(const char *folder, const char *name);
