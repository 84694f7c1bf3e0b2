/* Tells early that a sweep is too large, from how its states grow on narrower boards. */
#ifndef FORECAST_H
#define FORECAST_H
#include "puzzle.h"

/* Ends the program if the states would pass the memory limit several times over. */
void refuse_if_too_large(const Puzzle *puzzle);

#endif
