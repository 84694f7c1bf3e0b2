/* Expressions: making them, and what they come to in a value that is being made. */
#pragma once
#include "value.h"

const Expression *constant_of(const char *digits, int decimals);
const Expression *whole_constant(int64_t number);

/* The kind is LATEST or REPETITION. */
const Expression *reference_to(const Field *field, ExpressionKind kind);

/* How many repetitions a group has, or how many letters a word has. */
const Expression *count_of(const Field *list);

/* Two constants give a constant, unless that is undefined. */
const Expression *operation_on(const Expression *left, char operation, const Expression *right);

/* The same amount, with at least that many decimals. */
const Expression *with_decimals(const Expression *expression, int decimals);

/* Whether it names the field, or the field's repetition. */
bool mentions_field(const Expression *expression, const Field *field);

/* The last field whose head it names, or NULL. */
const Field *last_mentioned(const Expression *expression);

/* It is exact, unless it is BEYOND or UNDEFINED. */
int64_t evaluate(const Expression *expression, const Value *value);

/* In digits, which the caller frees. NULL if it is undefined. */
char *evaluate_exactly(const Expression *expression, const Value *value);

/* What a field's next head may be. */
Interval bounds_of(const Field *field, const Value *value);

/* The same, for making an input: it ends the program if a bound is undefined. */
Interval defined_bounds(const Field *field, const Value *value);

/* What it may yet come to, when the value is made up to the field `known`. With no such field,
 * what it may come to in any input. */
Interval foresee(const Expression *expression, const Value *value, const Field *known);
