/* A file that can be run: a submission, or one of a problem's programs. */
#pragma once
#include "language.h"

enum { SOURCE_MEGABYTES = 4 }; /* a table of answers can take 2 */

typedef struct {
    const char *path;         /* as the user typed it; "" for a command */
    const Language *language; /* NULL for an executable, and for a command */
    Bytes text;               /* empty if there is none to be had */
    const char *command;      /* a command line in place of a file, or NULL */
    const char *executable;   /* what is started, if that is not the file at the path */
    List parts;               /* further sources in C or C++, which are linked with it */
} Source;

/* Ends the program if the file cannot be run at all. */
Source read_source(Languages languages, const char *path);
Source source_of_command(const char *command);

/* Whether it starts as compiled code does, whatever its name and its rights. */
bool is_binary(const char *path);

/* Whether it can be started as it is. */
bool is_executable(const char *path);

/* The files beside it that it includes or imports, and those that they do. */
List neighbours_of(Source source);
