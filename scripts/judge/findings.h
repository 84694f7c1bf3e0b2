/* Hands the evidence to the rules in rules/, and takes what they find. */
#pragma once
#include "judgement.h"

Findings diagnose(const Judgement *judgement);

/* Each finding's first sentence. */
List headlines_of(Findings findings);
