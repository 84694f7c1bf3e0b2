/* Whole numbers of any size and sign. One of zeros is 0. */
#ifndef NUMBER_H
#define NUMBER_H
#include "bits.h"

enum { DIGIT_BASE = 1000000000 };

/* The digits go from the lowest up. All have the number's sign, and the last is not 0. */
typedef struct {
    size_t size;
    int32_t *digits;
} Number;

Number number_of(int64_t value);

/* From digits in the base DIGIT_BASE^2, which may be too large by a little. */
Number number_from_count(const uint64_t *digits, int size);

void release_number(Number *number);

/* For an array that was allocated. */
void release_numbers(Number *numbers, size_t count);

bool is_negative(const Number *number);

/* Adds a times b. The sum is neither of them. */
void add_product(Number *sum, const Number *a, const Number *b);
void add_multiple(Number *sum, const Number *term, int64_t factor);
void multiply(Number *number, int64_t factor);

/* From 0 up, for a modulus of at most 2^34. */
uint64_t residue_of(const Number *number, uint64_t modulus);

/* Replaces a number by its residue, unless the modulus is 0. */
void reduce(Number *number, uint64_t modulus);

/* The divisor has to divide it. */
void divide(Number *number, int32_t divisor);

#endif
