/* A Kattis package, in the legacy format or in 2025-09, which was called 2023-07-draft. */
#pragma once
#include "../contents.h"

bool is_kattis(const Site *site);
Contents read_kattis(const Site *site);
