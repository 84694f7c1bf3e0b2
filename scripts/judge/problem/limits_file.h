/* Runs a problem's limits.sh. */
#pragma once
#include "../program/places.h"

/* What it sets, as lines of NAME VALUE. Ends the program if it fails, or holds what was plainly
 * meant as a setting and is none. */
List read_limits_file(const Places *places, const char *path);
