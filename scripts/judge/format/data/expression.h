/* Building expressions, and evaluating them in a value that is being read or made. */
#pragma once
#include "value.h"

const Expression *constant_of(const char *digits, int decimals);
const Expression *whole_constant(int64_t number);

/* The kind is LATEST or REPETITION. */
const Expression *reference_to(const Field *field, ExpressionKind kind);

/* How many repetitions a group has, or how many letters a word has. */
const Expression *count_of(const Field *list);

/* An operation on two constants is worked out at once, unless it is undefined. */
const Expression *operation_on(const Expression *left, char operation, const Expression *right);

/* The same amount in smaller units: with 2 decimals, 3 becomes 300. */
const Expression *with_decimals(const Expression *expression, int decimals);

/* Whether it names the field, or the field's repetition. */
bool mentions_field(const Expression *expression, const Field *field);

/* The last field whose head it names, or NULL. */
const Field *last_mentioned(const Expression *expression);

/* The result is exact within 64 bits, BEYOND past them, and UNDEFINED after a division by zero. */
int64_t evaluate(const Expression *expression, const Value *value);

/* In digits, which the caller frees. NULL if it is undefined. */
char *evaluate_exactly(const Expression *expression, const Value *value);

/* The MIN and MAX of the field's next head. */
Interval bounds_of(const Field *field, const Value *value);

/* The same, for making an input: it ends the program if a bound is undefined. */
Interval defined_bounds(const Field *field, const Value *value);

/* The values that the expression can still have, once the fields up to `known` have theirs. With n
 * = 5 and `k 1 9` to come, n*k is in 5..45. If `known` is NULL, no field has a value. */
Interval foresee(const Expression *expression, const Value *value, const Field *known);
