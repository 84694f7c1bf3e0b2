/* One tiling, by a sweep that keeps only a few states at each position. */
#ifndef BEAM_H
#define BEAM_H
#include "picture.h"

/* Tries again and again, with twice the states, up to so many. With no bound on them, an empty
 * picture shows that there is no tiling. */
Picture find_tiling(const Cover *cover, uint64_t most_states);

#endif
