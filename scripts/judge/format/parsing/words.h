/* Splits the text of `fields` into its words. */
#pragma once
#include "../../base/text.h"

/* A group's bracket is a word by itself, and so is a whole {...} and a whole "TEXT". It stops at
 * the `most`. */
List words_of_fields(const char *text, int most);
