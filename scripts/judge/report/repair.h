/* Puts a fix, or a hint, into words. */
#pragma once
#include "../fix/fix.h"

List describe_fix(const Judgement *judgement, const Fix *fix);

/* One for each change: "line 9: a remainder that can be negative". */
List hints_in(const Fix *fix);
