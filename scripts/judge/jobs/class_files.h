/* Finds a class's files, and gives each a row. */
#pragma once
#include "../report/class_rows.h"

/* For the files that are named, and all that is in the folders. A row that is not to be judged is
 * SKIPPED, with the reason for its diagnosis. The others are errors until they are judged. */
Rows list_class(Languages languages, List paths);
