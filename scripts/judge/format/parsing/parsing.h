/* What the files of the parser share. Each ends the program if the text is wrong. */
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

/* words.c: splits the text of `fields` into at most so many words. A group's bracket is a word by
 * itself, and so is a whole {...} and a whole "TEXT". */
List words_of_fields(const char *text, int most);

/* formula.c: an expression. The subject, such as "a bound of n", is for messages. */
const Expression *parse_formula(Context context, const char *text, const char *subject);

/* Whether a name in an expression would go on with that character. */
bool is_in_name(char c);

/* Whether the text starts with the name of an earlier number that has the mark in it. A number may
 * be called count[i], and then {count[i]<5} is about that number. */
bool starts_with_name(const Format *format, const char *text, const char *mark);

/* braces.c: adds the promises in a {...}, which stands after the field `before`. */
void parse_braces(Format *format, Context context, const Field *before, const char *braces);

/* endings.c: finds what ends a group MIN..MAX, once all the fields are parsed. */
void find_ending(Format *format, Field *group);
