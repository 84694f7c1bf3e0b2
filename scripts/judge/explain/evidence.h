/* Writes the table that the rules read. rules/README.md describes it. */
#pragma once
#include "reruns.h"

/* `reads_unset` is whether a variable that was never set is known to matter. */
void write_evidence(const Judgement *judgement, Reruns reruns, bool reads_unset, const char *path);
