/* Tells whether an output is right: by comparing it with the answer, or by the problem's checker.
 * A checker is believed only once it has accepted a right output, and rejected nonsense. */
#pragma once
#include "../problem.h"

Checker *new_checker(Pools programs);

/* `output` is a path. Where the input has no answer, any output passes. */
Difference check_output(const Problem *problem, Input input, const char *output);

/* Tries the checker, if there is one, on these inputs, until it has shown both. */
void try_checker(const Problem *problem, Inputs inputs);

/* After the last input. Ends the program if it has accepted some nonsense on all of them. */
void need_sound_checker(const Problem *problem);
