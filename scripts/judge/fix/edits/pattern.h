/* The patterns of edits.txt, and the places where they fit. README.md describes them. */
#pragma once
#include "code.h"

enum { MAX_TARGETS = 4, MAX_CAPTURES = 6 };

/* What a text takes the place of. */
typedef enum { TOKENS, AFTER_LAST, BEFORE_NEXT, TOP_OF_FILE, INDENTATION, PART_OF_STRING } Mark;

typedef struct Element Element;

typedef struct {
    Element *at;
    int count;
    int targets;
    List captures; /* the names of its shapes that a text can use */
} Pattern;

/* Tokens from `first` up to `end`. */
typedef struct {
    int first, end;
} Span;

typedef struct {
    Mark mark;
    Span span;
    Range bytes; /* of a part of a string */
} Target;

/* Both arrays are in the order of the pattern. */
typedef struct {
    Target targets[MAX_TARGETS];
    Span captures[MAX_CAPTURES];
} Match;

typedef struct {
    Match *at;
    int count;
} Matches;

/* Each of the sets is a line "$NAME TOKEN...". Ends the program if the pattern is wrong, with a
 * message that starts with `where`. */
Pattern read_pattern(List words, List sets, const char *where);

/* In the order of the source. The time that it takes is at most linear in that. */
Matches find_matches(const Code *code, Pattern pattern);

/* As it stands in the source. */
const char *text_of(const Code *code, Span span);
