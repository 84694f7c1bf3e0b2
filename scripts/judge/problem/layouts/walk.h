/* Lists the files in which a problem's inputs may be. */
#pragma once
#include "../../base/text.h"

/* The paths from the folder on, in natural order, less what tools leave and some subfolders. It
 * follows links, and ends the program at what it cannot read that could hold an input. */
List walk_folder(const char *folder, List left_out);

/* At most so many paths from the folder on. It passes over what it cannot read. */
List some_files_in(const char *folder, int most);
