/* The files that a user may add to a folder of any layout: a reference or a brute force, a
 * generator, a checker, a validator and limits.sh. The command line overrides them. */
#pragma once
#include "../contents.h"

/* Whether it is a source or an executable. */
bool is_runnable(const Site *site, const char *path);

/* Whether it is the one file that is judged, which has no role whatever it is called. */
bool is_the_judged_file(const Site *site, const char *path);

/* They take the place of the layout's own. */
Contents with_own_programs(const Site *site, Contents contents);
