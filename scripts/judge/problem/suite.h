/* The suites of inputs that a generate.c writes. */
#pragma once
#include "problem.h"

/* Smallest first, with their answers. */
Inputs read_suite(const Problem *problem, const char *name);
