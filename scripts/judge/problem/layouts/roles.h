/* The files that a user may add to a folder of any layout: a reference or a brute force, a
 * generator, a checker, a validator and limits.sh. The command line overrides them. */
#pragma once
#include "../contents.h"

/* Whether a file is named for one of those roles, as gen.py and A_brute.cpp are. */
bool has_role(const char *name);

/* They take the place of the layout's own. */
Contents with_own_programs(const Site *site, Contents contents);
