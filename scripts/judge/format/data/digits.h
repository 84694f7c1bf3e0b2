/* Exact arithmetic on whole numbers of any length, written as plain_number gives them. */
#pragma once
#include "../../base/text.h"

/* Multiplying and dividing take time as the square of the digits, so these are limited. */
enum { MOST_DIGITS = 20000 };

/* -1, 0 or 1. */
int compare_digits(const char *a, const char *b);

/* The operation is one of + - * / % ^, or < for the lesser and > for the greater. The caller frees
 * the result. It is NULL after a division by zero, a negative power, or too many digits. */
char *calculate_digits(const char *a, char operation, const char *b);

char *digits_of(int64_t number);

/* A number past 64 bits becomes INT64_MAX or -INT64_MAX. */
int64_t from_digits(const char *digits);
