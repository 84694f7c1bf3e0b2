/* Puts a judgement into words. */
#pragma once
#include "fix/fix.h"
#include "judgement.h"

/* All but the last line. */
List write_report(const Judgement *judgement);

List describe_fix(const Judgement *judgement, const Fix *fix);

/* The last line, less its verdict. */
const char *summary_of(const Judgement *judgement);

/* For a class's table: a failure's input, with / for a line break, and a diagnosis in one line. */
const char *input_in_one_line(const Failure *failure);
const char *diagnosis_of(const Judgement *judgement);
