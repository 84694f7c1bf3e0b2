/* Fills in the texts of a row of edits.txt, wherever its pattern fits. */
#pragma once
#include "patch.h"
#include "pattern.h"

/* Ends the program if the texts do not suit the pattern, with a message that starts with `where`.
 */
void check_texts(Pattern pattern, List texts, const char *where);

/* One for each place and each choice of texts, in the order of the source. No two are the same. */
Patches patches_for(const Code *code, Pattern pattern, List texts);
