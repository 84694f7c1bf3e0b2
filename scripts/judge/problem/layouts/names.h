/* Pairs a folder's inputs with their answers, by the table of the ways to name them. */
#pragma once
#include "../contents.h"

/* Each name is a path from the folder on. */
typedef struct {
    Inputs inputs;  /* with such names; an answer may be NULL */
    Inputs guesses; /* pairs such as input.txt and output.txt, which are often only scratch files */
    List strays;    /* answers that have no input */
} Pairs;

Pairs pair_files(const Site *site, List files);

/* For a user whose files fit none of them. */
const char *describe_namings(void);
