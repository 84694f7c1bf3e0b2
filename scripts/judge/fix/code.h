/* What an edit needs to know of a file beyond its tokens: its shapes, and its author's habits. */
#pragma once
#include "../tokens.h"

enum { NOWHERE = -1 };

typedef struct {
    Tokens tokens;
    int64_t modulus;          /* the problem's, or 0 */
    const char *modulus_name; /* the author's name for it, or "" */
    int modulus_at;           /* the token where that name is given its value */
} Code;

Code read_code(Entry entry, int64_t modulus);

/* Each of these gives the place just after a shape that starts at a token, or NOWHERE. */

/* A name that is no keyword, and is not called, indexed, or part of a longer name. */
int after_variable(const Code *code, int at);

/* A number, a name or a bracket, with any calls, indices and members that follow. */
int after_term(const Code *code, int at);

/* One more arithmetic operator, and its term. */
int after_operation(const Code *code, int at);

/* Arithmetic up to its second term that is not a plain number, and not in an index. */
int after_sum(const Code *code, int at);

/* All up to the end of the statement, the argument or the bracket. */
int after_expression(const Code *code, int at);

/* Its value if it is a number, in any language's spelling, or else -1. */
double value_of_token(const Token *token);

/* The author's name for the modulus, to be put at a token. NULL within its own definition. */
const char *modulus_name_at(const Code *code, int at);

/* The names that could be mistaken for this one, as n for m. */
List siblings_of(const Code *code, const char *name);

/* Whether the nearest operator in the same kind of bracket has spaces around it. */
bool is_spaced_at(const Code *code, int at);

/* What to put between a new statement and the one at a token: the file's own line break and the
 * same indentation, or a space if that one does not start its line. */
const char *new_line_at(const Code *code, int at);

/* Where the line of a byte starts, and where its line break does. */
int start_of_line(const char *source, int place);
int end_of_line(const char *source, int place);
