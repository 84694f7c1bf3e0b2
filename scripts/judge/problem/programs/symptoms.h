/* What a checker or a validator says, where its exit code alone would mislead. */
#pragma once
#include "../../program/pool.h"

/* Whether it stopped on an exception that is about itself, and not about what it was checking. */
bool is_own_fault(Call call);

/* The first lines that it printed, on stdout and then on stderr. */
List printed_and_said(Call call);

/* The first of these lines that plainly rejects, such as "WA" or "invalid", or NULL. */
const char *protest_in(List lines);
