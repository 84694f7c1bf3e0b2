/* In a contest, one folder holds several problems, and each file is named after the source that it
 * belongs to: A1.in and A_brute.py after A.cpp. That name, here "a", is the file's *owner*. */
#pragma once
#include "../contents.h"

typedef struct {
    List sources; /* the names that the sources go by */

    /* The owner of the judged file's cases. It is "" if all are others', and NULL if the file gets
     * them all. */
    const char *mine;
} Owners;

/* The paths of the cases start from the folder. Ends the program if one could be anybody's. */
Owners find_owners(const Site *site, Inputs cases);

/* Whether a path, from the folder on, belongs to another problem than the judged one. */
bool is_anothers(Owners owners, const char *path);

/* Whether some files are judged, and all are named after that: A_fast.cpp and solA.cpp after A. */
bool are_judged_named_after(const Site *site, const char *name);

/* Whether a file is named for a role, as gen.py and A_brute.cpp are. */
bool has_role(const char *name);
