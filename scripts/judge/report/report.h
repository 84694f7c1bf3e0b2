/* Puts a judgement into words. */
#pragma once
#include "../explain/judgement.h"

List notes_on_problem(const Problem *problem);

/* All but the last line. */
List write_report(const Judgement *judgement);

/* "4 stored and 1,000 generated inputs". */
const char *describe_inputs(Inputs inputs);

/* What a verdict on those inputs rests on, to end a line with. It is "" if there is no doubt. */
const char *ground_of(const Tests *tests, Inputs inputs);

/* The last line, less its verdict. */
const char *summary_of(const Judgement *judgement);

/* For a class's table: a failure's input, with / for a line break, and a diagnosis in one line. */
const char *input_in_one_line(const Failure *failure);
const char *diagnosis_of(const Judgement *judgement);
