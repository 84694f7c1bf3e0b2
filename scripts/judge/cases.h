/* The inputs that a submission is judged on. */
#pragma once
#include "problem.h"

/* The judge's own: the generated ones, smallest first, then the saved ones. They are kept in
 * build/cases/PROBLEM/, with their names in PROBLEM.list, and are brought up to date first. */
List judges_inputs(const Problem *problem);

/* A clean copy of the user's, with its answers. The path - is stdin. */
const char *given_input(const Problem *problem, const char *path);
