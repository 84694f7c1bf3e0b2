/* Puts a judgement into words. */
#pragma once
#include "commands.h"

/* Each with "Note: " before it. */
List as_notes(List notes);

List notes_on_problem(const Problem *problem);

/* All but the last line. */
List write_report(const Judgement *judgement, Invocation invocation);

/* Those that are compared: "4 stored and 1,000 generated inputs". */
const char *describe_inputs(Inputs inputs);

/* What a verdict on those inputs rests on, to end a line with. It is "" if there is no doubt. */
const char *ground_of(const Tests *tests, Inputs inputs);

/* The last line, less its verdict. */
const char *summary_of(const Judgement *judgement);

/* In one line, for a class's table. */
const char *diagnosis_of(const Judgement *judgement);
