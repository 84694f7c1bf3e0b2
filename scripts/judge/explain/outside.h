/* Whether a source could write a file or start a command, by the names that it uses. */
#pragma once
#include "../program/source.h"

/* Why it could, such as "it uses system", or NULL if it surely cannot. */
const char *way_outside(Source source);
