/* Shows a failing input, with what was expected and what came of it. */
#pragma once
#include "../run/failure.h"

List show_failure(const Submission *submission, const Failure *failure);

/* The output, time and memory of a run that had no answer to compare. */
List show_run(const Submission *submission, Result result);

/* What a run has written on stderr, or the gist of it. */
List show_complaint(const Submission *submission, Result result);

/* What happened in place of an answer. */
const char *describe_ending(const Submission *submission, Result result);

/* With / for a line break. */
const char *input_in_one_line(const Failure *failure);

/* The value of `compare` under which a wrong answer would pass, if that is the user's to set. */
const char *setting_that_forgives(const Problem *problem, Result result);
