/* Reads the command line. */
#pragma once
#include "jobs/options.h"

/* Ends the program on misuse, and after --help. */
Options read_options(const char *self, List words, const char *root, Languages languages);
