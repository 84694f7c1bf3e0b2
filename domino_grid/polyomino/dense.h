/* The sweep in a plain array, with a count for every profile. It is several times as fast as the
 * piles where most profiles occur, as with dominoes and monominoes. */
#ifndef DENSE_H
#define DENSE_H
#include "cover.h"
#include "number.h"

/* From how many states on a pile the array is the faster, or UNLIMITED if it cannot serve. */
uint64_t states_for_array(const Cover *cover);

Number count_in_array(const Cover *cover);

#endif
