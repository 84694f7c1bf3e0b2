/* Hands the evidence to the rules in rules/, and takes what they find. */
#pragma once
#include "judgement.h"

/* It may build and run the submission a few more times. */
Findings diagnose(const Judgement *judgement);

/* `reads_unset` is a fact for the rules: whether a variable that was never set is known to matter.
 */
Findings apply_rules(const Judgement *judgement, bool reads_unset);

/* Each finding's first sentence. */
List headlines_of(Findings findings);

/* All that the general rules and a folder's own can give. The folder may be NULL. */
List known_tags(const char *root, const char *folder);
