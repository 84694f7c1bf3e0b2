/* A package's program may be a folder. This finds, or makes, the one source that stands for it. */
#pragma once
#include "../contents.h"

/* Whether a file or a folder is a program that this judge could build. */
bool is_program(const Site *site, const char *path);

/* Ends the program if it is none, or if its own script fails to build it. */
Source source_of_program(const Site *site, const char *path);

/* What the folder holds goes into the copy, which may exist already. */
void copy_folder(const char *folder, const char *copy);
