/* What the name of a file says: its words, and what some of those words mean. */
#pragma once
#include "../../base/text.h"

#define ARCHIVE "\\.(zip|ZIP|7z|rar|tar|t?gz|bz2|xz|zst|egg|alz|jar)$"

/* A path cut into words, numbers and single other characters, in lower case. For example,
 * myInput_12.txt gives my, input, _, 12, . and txt. */
List pieces_of(const char *path);

/* Whether a piece is a word or a number. */
bool is_word(const char *piece);
List words_of(const char *path);

bool is_input_word(const char *word);

/* Some words, such as the a of 01.a, mean an answer only as an extension. */
bool is_answer_word(const char *word, bool is_extension);

/* An answer word that nobody uses for what their own program printed: ans, but not out. */
bool is_sure_answer_word(const char *word);

/* Whether the name says no more than "cases are here", as tests, sample-2 and expected do. */
bool is_usual_name(const char *name);

/* What editors, builds and systems leave behind. No report lists these. */
bool is_left_by_tool(const char *name);

/* Documents, pictures, archives and code, none of which can be an input or an answer. */
bool is_other_than_data(const char *name);
