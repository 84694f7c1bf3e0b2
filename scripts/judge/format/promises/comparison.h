/* Promises such as {u!=v} and {sum(n)<=2e5}, and the comparisons that other promises imply. */
#pragma once
#include "../data/value.h"

/* Has a sampler keep the constraint possible, when it draws a field that the constraint names and
 * that stands beside `place`. */
void add_constraint(Format *format, const Field *place, Condition constraint);

/* Adds a promise about a total over the group's repetitions. */
void add_sum(Format *format, const Field *group, Condition sum);

/* Call these as a value is made. The last two give a condition that is broken, or NULL. */
void start_totals(Value *value, const Field *group);
const Condition *check_field(Value *value, const Field *field);
const Condition *check_totals(const Value *value, const Field *group);

/* LESS, SAME or MORE; or 0 if either is undefined. */
int outcome_of(int64_t left, int64_t right);

/* The numbers that stand in the relation to the limit. For != it gives all numbers. */
Interval allowed_by(int relation, int64_t limit);
