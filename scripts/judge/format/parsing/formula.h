/* Parses an expression, and finds the fields that its names mean. */
#pragma once
#include "../data/field.h"

/* Where a formula stands, which decides what it may name. */
typedef struct {
    const Format *format;
    const Field *parent; /* the group or choice that is open */
    int branch;
    const Field *opened; /* a group that has closed, but whose fields may be named; or NULL */
    bool is_sum;         /* with max_cases, a sum may be about any field of the case */
} Context;

/* Ends the program if the text is wrong. The subject, such as "a bound of n", is for messages. */
const Expression *parse_formula(Context context, const char *text, const char *subject);

/* Whether a function's name ends there, in a text that begins at `start`. */
bool follows_function(const char *start, const char *place);
