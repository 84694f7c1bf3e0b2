/* Chooses the sizes of a sampled input, and estimates the bytes that they cost. */
#pragma once
#include "../data/spec.h"
#include "../data/value.h"

/* Whether a size other than the count of cases exists. */
bool has_inner_sizes(const Format *format);

/* The head that the spec wants for a size, within its bounds. */
int64_t choose_size(const Format *format, const Field *size, Interval bounds, InputSpec spec,
                    uint64_t *state);

/* The most that one head of a field takes, with the space after it. */
int64_t bytes_of_head(const Field *field);

/* An empty repetition takes time though it writes nothing, so it is charged some bytes. That keeps
 * their number below MOST_EMPTY_ROUNDS. */
int64_t bytes_of_round(const Field *field);

/* Lowers the size that has just been added, though not below `least`, until the rest of its
 * repetition can fit in so many bytes. */
void fit_size(Value *value, const Field *size, int64_t least, int64_t room);
