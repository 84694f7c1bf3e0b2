/* Makes a failing input small, by dropping its cases. */
#pragma once
#include "failure.h"

/* With `allows_cuts`, the cases that are left are cut down too. */
Failure shrink(const Submission *submission, Result result, bool allows_cuts);
