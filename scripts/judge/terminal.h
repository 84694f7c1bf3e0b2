/* What reaches the user's screen. A user's text passes through printable on its way. */
#pragma once
#include "text.h"

enum { WHOLE_LINE = 1 << 30 }; /* a number of columns that cuts nothing */

/* One line of UTF-8 that is safe to show: ? for what is malformed, invisible or a control, and ...
 * for whatever does not fit in the columns. */
const char *printable(const char *text, int columns);

/* How many columns a printable text takes. */
int width_of(const char *text);

bool is_utf8(const char *text);

void print_lines(List lines);

/* A passing remark, on a terminal only. An empty one wipes the last. */
void progress(const char *remark);

void warn(const char *message);

/* For misuse, or a tool that is missing: exits with 2. */
void die(const char *message) __attribute__((noreturn));

/* The last line: a word, green or red on a terminal, and a text. */
void conclude(FILE *to, const char *word, bool is_good, const char *text);
