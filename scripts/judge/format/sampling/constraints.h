/* Keeps a sampler from dead ends. With {h*w<=100} and h = 20, a w above 5 is lowered to 5. */
#pragma once
#include "../data/value.h"

/* For each sum, where its total should be when the present repetition ends. */
typedef struct {
    Interval at[MOST_SUMS];
} Goals;

/* Adds the goals for the end of a group, from the sums that are over it. */
Goals goals_of_group(Goals goals, const Value *value, const Field *group);

/* The goals for one repetition, which has `later` ones after it. At 100 percent it may use an even
 * share of what is left of each total. */
Goals goals_of_round(Goals goals, const Value *value, const Field *group, int64_t later,
                     int64_t percent);

/* The first constraint that the field's latest head makes impossible, or NULL. With no goals, the
 * constraints on sums are skipped. */
const Condition *broken_constraint(const Value *value, const Field *field, const Goals *goals);

/* Moves the latest head to a nearby number that breaks no constraint, if it finds one. */
void meet_constraints(Value *value, const Field *field, Interval bounds, const Goals *goals);
