/* Prints a class's rows. */
#pragma once
#include "class.h"

/* As a table or as CSV, and then the tally. Gives the exit code. */
int print_class(Rows rows, const Exam *exam);
