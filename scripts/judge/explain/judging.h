/* Takes one submission from its build to its findings. */
#pragma once
#include "judgement.h"

/* It may run so many inputs at once. */
Judgement judge(const Tests *tests, const Options *options, Source source, int lanes);

/* What the rules make of some runs, the first of which has failed. Nothing is shrunk. */
Findings diagnose_runs(const Submission *submission, Results results);
