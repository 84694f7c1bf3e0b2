/* Writes the table that the rules read. rules/README.md describes it. */
#pragma once
#include "judgement.h"

/* It may run the submission a few more times. */
void write_evidence(const Judgement *judgement, bool reads_unset, const char *path);
