/* The author's names and layout, which an edit follows. Only the code near a token is read. */
#pragma once
#include "code.h"

/* The author's name for the modulus, to be put at a token. NULL within its own definition. */
const char *modulus_name_at(const Code *code, int at);

/* The names that could be mistaken for the one at a token, as n for m. */
List siblings_of(const Code *code, int at);

/* The names that it could be a misspelling of: the file's own, and the commonest of C. */
List spellings_of(const Code *code, int at);

/* The other variables in the few lines around a token, nearest first. */
List variables_near(const Code *code, int at);

/* Whether the nearest operator in the same kind of bracket has spaces around it. */
bool is_spaced_at(const Code *code, int at);

/* The line break that the file uses. */
const char *line_break_of(const Code *code);

/* The indentation of the nearest line above that is indented less than the token's. */
const char *outer_indentation(const Code *code, int at);
