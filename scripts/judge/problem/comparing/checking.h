/* Tells whether an output is right: by comparing it with the answer, or by the problem's checker.
 * A checker is believed only once it has accepted a right output, and rejected a spoiled one. */
#pragma once
#include "../problem.h"

Checker *new_checker(Queues programs);

/* `output` is a path. Where the input has no answer, a checker gets the output as the answer too.
 * That can show a WA, but is no comparison. With neither, any output passes. */
Difference check_output(const Problem *problem, Input input, const char *output);

/* Tries the checker, if there is one, on these inputs, until it has earned belief. */
void try_checker(const Problem *problem, Inputs inputs);

/* Whether it has been tried, and has not earned that yet. */
bool is_checker_in_doubt(const Problem *problem);

/* After the last input. Ends the program if it is still in doubt. */
void need_sound_checker(const Problem *problem);
