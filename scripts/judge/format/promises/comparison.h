/* Promises such as {u!=v} and {sum(n)<=2e5}, and the comparisons that other promises imply. */
#pragma once
#include "../data/value.h"
#include "../parsing/formula.h"

/* Adds the promise in a text, which stands after the field `before`. False if it is no comparison.
 */
bool add_comparison(Format *format, Context context, const Field *before, const char *text);

/* Has the fields that it names and that stand beside `place` sampled so that it can hold. */
void add_constraint(Format *format, const Field *place, Condition constraint);

/* Call these as a value is made. Each of the last two gives a comparison that is broken, or NULL.
 */
void start_totals(Value *value, const Field *group);
const Condition *check_field(Value *value, const Field *field);
const Condition *check_totals(const Value *value, const Field *group);

/* Every outcome, of LESS, SAME and MORE, that a number from each can have. */
int outcomes_between(Interval left, Interval right);
