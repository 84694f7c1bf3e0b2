/* Makes wrong outputs out of a right one, to try a checker on. */
#pragma once
#include "../../base/text.h"

enum { WAYS_TO_SPOIL = 9 };
typedef enum { LAST_WORD, LAST_LINE, END_OF_FIRST_LINE, CUTS } Cut;

/* The same text with one word changed, which the caller frees. NULL if that way changes nothing. */
char *spoiled(const char *text, int way);

/* The same text less that part, which the caller frees. NULL if nothing comes before the part. */
char *cut_short(const char *text, Cut cut);
