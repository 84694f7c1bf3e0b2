/* The layout of the folders in tests/: a generate.c that writes a suite, a reference.c, a
 * limits.sh, and more inputs in cases/. */
#pragma once
#include "../contents.h"

bool is_ours(const Site *site);
Contents read_ours(const Site *site);
