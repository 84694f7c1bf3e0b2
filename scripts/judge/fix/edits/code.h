/* What an edit needs to know of a file beyond its tokens: its shapes, and its modulus. */
#pragma once
#include "../../explain/tokens.h"

#define ARITHMETIC " + - * / // % "

typedef struct {
    Tokens tokens;
    int64_t modulus;          /* the problem's, or 0 */
    const char *modulus_name; /* the author's name for it, or "" */
    int modulus_at;           /* the token where that name is given its value */
    int decimals;             /* how many the expected output has after a point, or 0 */
    bool is_indented;         /* whether its blocks are marked as Python's are */
    int after_includes;       /* the token after the last #include at the top, or 0 */
} Code;

Code read_code(Source source, int64_t modulus);
void free_code(Code code);

/* Past either end of the file there are only ENDs. */
const Token *token_at(const Code *code, int at);

/* `words` has a space before and after every word. */
bool is_among(const Token *token, const char *words);

/* Whether it is a name, and no keyword. */
bool is_name(const Token *token);

bool ends_value(const Token *token);

/* Whether it is the first on its line. */
bool starts_line(const Code *code, int at);

/* The indentation of the token's line. */
const char *indentation_at(const Code *code, int at);

/* Each of these gives the place just after a shape that starts at a token, or NOWHERE. */

/* A name that is no keyword, and is not called, indexed, or part of a longer name. */
int after_variable(const Code *code, int at);

/* A number, a name or a bracket, with any calls, indices and members that follow. */
int after_term(const Code *code, int at);

/* One more arithmetic operator, and its term. */
int after_operation(const Code *code, int at);

/* Arithmetic up to its second term that is not a plain number, as a + 2 * b in a + 2 * b - c. */
int after_sum(const Code *code, int at);

/* All up to the end of the statement, the argument or the bracket. */
int after_expression(const Code *code, int at);

/* A whole statement that has no block. */
int after_statement(const Code *code, int at);

/* A line that is indented deeper than the one above, and all that follow at least as deep. */
int after_deeper(const Code *code, int at);

/* Its value if it is a number, in any language's spelling, or else -1. */
double value_of_token(const Token *token);

/* Where the line of a byte starts, and where its line break does. */
int start_of_line(const char *source, int place);
int end_of_line(const char *source, int place);
