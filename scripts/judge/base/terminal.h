/* What reaches the user's screen. A user's text passes through printable on its way. */
#pragma once
#include "text.h"

enum { WHOLE_LINE = 1 << 30 }; /* a number of columns that cuts nothing */

/* One line of UTF-8 that is safe to show: \xNN for a control byte or one that is not UTF-8,
 * \uNNNN for an invisible character, and ... for whatever does not fit in the columns. */
const char *printable(const char *text, int columns);

/* How many columns a printable text takes. */
int width_of(const char *text);

bool is_utf8(const char *text);

void print_lines(List lines);

/* A passing remark, on a terminal only. An empty one wipes the last. */
void progress(const char *remark);

void warn(const char *message);

/* The name that starts a warning or an error. */
void name_program(const char *name);

/* From now on, `die` leaves its message there and prints nothing. */
enum { ERROR_SIZE = 1000 };
void divert_error(char error[ERROR_SIZE]);

/* For misuse, and for trouble with the machine or the problem: exits with 2. */
void die(const char *message) __attribute__((noreturn));

/* The last line: a word, green or red on a terminal, and a text. */
void conclude(FILE *to, const char *word, bool is_good, const char *text);
