/* Lists the files in which a problem's inputs may be. */
#pragma once
#include "../../base/text.h"

/* The paths from the folder on, in natural order, less what tools leave and some subfolders. It
 * follows links, and ends the program at what it cannot read that could hold an input. */
List walk_folder(const char *folder, List left_out);

/* A file's own folder may be a home folder, so the look into what is not read has an end. */
enum { MOST_SEEN_IN_ONE = 2000, MOST_SEEN = 10000 };

/* At most so many paths from the folder on. It passes over what it cannot read. */
List some_files_in(const char *folder, int most);
