/* Arithmetic that cannot overflow, on numbers and on intervals of them. */
#pragma once
#include "../../base/text.h"

/* BEYOND stands for any number from there up, and -BEYOND for any from there down. */
#define BEYOND INT64_MAX

/* The result of a division by zero, and of whatever is made from it. */
#define UNDEFINED INT64_MIN

/* Both ends are in it. It is empty if `low` is above `high`. */
typedef struct {
    int64_t low, high;
} Interval;

bool is_beyond(int64_t number);
int64_t capped_sum(int64_t a, int64_t b);
int64_t capped_product(int64_t a, int64_t b);

/* The operations are those of calculate_digits. */
int64_t calculate_capped(int64_t a, char operation, int64_t b);

/* An interval that holds every result of the operation on a number from `a` and one from `b`. */
Interval calculate_interval(Interval a, char operation, Interval b);

bool is_within(Interval interval, int64_t number);
int64_t held_within(Interval interval, int64_t number);

/* Rounded up. */
int64_t square_root(int64_t number);

/* How many numbers it holds. */
int64_t count_within(Interval interval);

/* The middle. It equals a or b only if no number lies between them. */
int64_t midway(int64_t a, int64_t b);

int64_t random_within(uint64_t *state, Interval interval);

/* The numbers from 0 to count - 1, in a random order or else rising. The caller frees them. */
int64_t *numbers_below(int64_t count, uint64_t *state, bool is_shuffled);
