/* Puts a fix, or a hint, into words. */
#pragma once
#include "../fix/fix.h"

List describe_advice(const Judgement *judgement, const Advice *advice, bool is_hint);

/* One for each line at fault: "line 9: a remainder that can be negative". */
List hints_in(const Advice *advice);
