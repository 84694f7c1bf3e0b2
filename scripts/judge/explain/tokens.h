/* Source code as a list of tokens. There is no parser: this knows comments, strings and brackets,
 * which is enough to leave the first two alone and to tell where a statement ends. */
#pragma once
#include "../program/source.h"

typedef enum { NAME, NUMBER, STRING, SYMBOL, END } Kind;

/* An END is a semicolon between statements, or the empty token at a line break that ends one. A
 * #include with its header is one STRING, whose text has no spaces. */
typedef struct {
    Kind kind;
    const char *text; /* ";" for any END */
    int start, end;   /* its bytes in the source */
    int line;
    int partner; /* the bracket that closes an opening one, or 0 */
    char within; /* the bracket that it stands in, or { if there is none */
    bool after_comment, starts_statement;
} Token;

/* An END follows the last, and is not counted. */
typedef struct {
    Token *at;
    int count;
    const char *source; /* with ? for each NUL */
} Tokens;

/* Text of no known language is read as a script. */
Tokens read_tokens(Source source);

/* The source with a space for each comment. */
const char *without_comments(Tokens tokens);

bool is_line_break(char c);
