/* Steers a number, as it is sampled, to where the promises about it can still hold. */
#pragma once
#include "../data/value.h"

/* For each sum, where its total should be when the present repetition ends. */
typedef struct {
    Interval at[MOST_SUMS];
} Goals;

/* With the goals that the group's own sums set for its end. */
Goals goals_of_group(Goals goals, const Value *value, const Field *group);

/* For a repetition that has `later` ones after it. It gets so many percent of an even share. */
Goals goals_of_round(Goals goals, const Value *value, const Field *group, int64_t later,
                     int64_t percent);

/* The first of a field's constraints that its latest head rules out, or NULL. With no goals, the
 * constraints about totals are passed over. */
const Condition *broken_constraint(const Value *value, const Field *field, const Goals *goals);

/* Moves the latest head within its bounds to a near one that misses no constraint, if it finds one.
 */
void meet_constraints(Value *value, const Field *field, Interval bounds, const Goals *goals);
