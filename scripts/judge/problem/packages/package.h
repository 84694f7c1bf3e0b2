/* What the layouts of packages share. */
#pragma once
#include "../contents.h"

/* Ends the program for a kind of problem, such as "is interactive", that we cannot judge. */
void refuse_package(const char *where, const char *kind) __attribute__((noreturn));

/* A path that the package gives. Ends the program if it leads out of the package. */
const char *path_in_package(const Site *site, const char *relative);

/* The name of a file that takes the place of stdin or stdout, or NULL if it names none. */
const char *name_of_stream(const char *where, const char *name);

/* A line for the settings. The value is checked here, so that an error names its place. */
const char *setting_of(const char *name, const char *where, const char *value, double scale);

/* The sources of the accepted solutions, those that are likely to be quickest first. */
List references_among(Solutions solutions);
