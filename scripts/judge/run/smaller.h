/* Cuts down one case of a failing input: first its lists, and then its values. */
#pragma once
#include "failure.h"

Failure with_smaller_case(const Submission *submission, Failure failure, int number);
