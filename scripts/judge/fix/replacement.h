/* Turns a match and a row's texts into edits, spelt as the file's author would. */
#pragma once
#include "patch.h"

/* The texts are one for each target, as many times over as the row has alternatives. */
Patch make_edits(const Code *code, const Match *match, List texts);
