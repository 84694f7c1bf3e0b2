/* An edit can pass only because it switches a branch on or off for good. To tell, the branch is
 * switched outright, and that is tried too. */
#pragma once
#include "../program/source.h"
#include "edits/patch.h"

/* For each `if` whose condition the patch changes, one patch that also makes it always true, and
 * one that makes it always false. */
Patches with_constant_conditions(Source source, Patch patch);
