/* Text as editors and shells save it. */
#pragma once
#include "text.h"

/* A file's text in UTF-8, with LF line ends and no byte-order mark. Nothing else is changed. */
Bytes read_clean(const char *path, const char *scratch);

/* With a space for each character that the solutions read as one, and none that they skip. */
char *with_plain_spaces(const char *text);
