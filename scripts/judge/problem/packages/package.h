/* What the layouts of packages share. */
#pragma once
#include "../contents.h"

/* Ends the program for a kind of problem, such as "is interactive", that we cannot judge. */
void refuse_package(const char *where, const char *kind) __attribute__((noreturn));

/* Ends the program if the map has a key that the pattern does not match whole. */
void need_known_keys(Yaml map, const char *pattern);

/* Whether Kattis passes over a path, for a name that starts with - or has an odd character. */
bool is_ignored(const char *path);

/* The path of a file with a fixed name, such as task.yaml. */
const char *package_file(const Site *site, const char *name);

/* A path that the package gives. Ends the program if it leads out of the package. */
const char *path_in_package(const Site *site, const char *relative);

/* The name of a file that takes the place of stdin or stdout, or NULL if it names none. */
const char *name_of_stream(const char *where, const char *name);

/* A line for the settings. The value is checked here, so that an error names its place. */
const char *setting_of(const char *name, const char *where, const char *value, double scale);

/* The subfolders of a folder such as "data/", less those whose whole name the pattern matches, if
 * there is one. Each is as the report names it: "data/invalid_input/ (3 cases)". */
List unused_folders(const Site *site, const char *folder, const char *used);

/* The files among `paths` that are no input and no answer, as the report names them. It is an error
 * if one has the stem of an input or an answer, or if the pattern `misplaced` is found in it. */
List unused_among_cases(const Site *site, Inputs inputs, List paths, const char *misplaced);
