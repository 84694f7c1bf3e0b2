/* Pairs inputs with their answers. Two files are a pair if their paths are the same but for an
 * input word, or none, in one and an answer word in the other: 1.in and 1.out, in/a.txt and
 * out/a.txt, 01 and 01.a. */
#pragma once
#include "../contents.h"

/* A file that leaves a case in doubt. It is an error only if it belongs to the judged problem. */
typedef struct {
    const char *path, *message;
} Ambiguity;

typedef struct {
    Inputs inputs; /* an answer may be NULL */
    List unused;
    struct {
        Ambiguity *at;
        int count;
    } ambiguities;
} Pairs;

/* The files, and all the paths in the result, start from the folder. */
Pairs pair_files(Languages languages, const char *folder, List files);

/* The same input, with paths that start from the user's folder. */
Input in_folder(const char *folder, Input input);

#define NAMES_OF_CASES "1.in with 1.out or 1.ans, in/1.txt with out/1.txt, or 01 with 01.a"
