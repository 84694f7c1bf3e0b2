/* The letters that {once[SE]} makes scarce. They are moved to the end of their word's alphabet, so
 * that the rest can be drawn as an interval. */
#pragma once
#include "../data/value.h"

/* The heads of a word's letters that may come any number of times. */
Interval common_letters(const Field *word);

/* Puts the scarce letters into the group that has just been made of common ones. False if it has
 * too few letters. */
bool place_once(Value *value, const Field *group, bool is_tidy, uint64_t *state);
