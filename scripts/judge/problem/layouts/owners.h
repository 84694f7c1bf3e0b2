/* In a contest, one folder holds several problems, and each file is named after the source that it
 * belongs to: A1.in and A_brute.py after A.cpp. That source's stem is its *owner*. */
#pragma once
#include "../contents.h"

typedef struct {
    List all;         /* the stems, in lower case, that some file is named after */
    const char *mine; /* that of the judged file, "" if it has none, or NULL for just one problem */
} Owners;

/* `names` are those of the inputs, and of the files that have a role. */
Owners find_owners(const Site *site, List names);

/* Whether a path, from the folder on, belongs to the problem that is judged. */
bool is_mine(Owners owners, const char *name);
