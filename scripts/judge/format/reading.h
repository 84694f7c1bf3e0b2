/* Reading, for texts that we have written ourselves. */
#pragma once
#include "format.h"

/* NULL if the text is not a legal input, or has more after its end. */
Value *legal_value(const Format *format, const char *text);
