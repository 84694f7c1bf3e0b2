/* Makes wrong outputs out of a right one, to try a checker on. */
#pragma once
#include "../../base/text.h"

enum { WAYS_TO_SPOIL = 9 };

/* The same text with one word changed, which the caller frees. NULL if that way changes nothing. */
char *spoiled(const char *text, int way);

/* The same text less its last word, which the caller frees. NULL if it has only one. */
char *cut_short(const char *text);
