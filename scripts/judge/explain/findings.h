/* Hands the evidence to the rules in rules/, and takes what they find. */
#pragma once
#include "judgement.h"

/* It may build and run the submission a few more times. */
Findings diagnose(const Judgement *judgement);

/* What the rules make of some runs, the first of which has failed. Nothing more is run. */
Findings diagnose_runs(const Submission *submission, Results results);

/* Each finding's first sentence. */
List headlines_of(Findings findings);

/* All that the general rules and a folder's own can give. The folder may be NULL. */
List known_tags(const char *root, const char *folder);
