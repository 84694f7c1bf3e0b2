/* Finds the places where a row of edits.txt applies. That file describes the patterns. */
#pragma once
#include "code.h"

enum { MAX_TARGETS = 3, MAX_CAPTURES = 6 };

/* Tokens from `first` up to `end`. */
typedef struct {
    const char *name;
    int first, end;
} Span;

typedef struct {
    Span targets[MAX_TARGETS]; /* each is named by its mark: [[, [< or [> */
    Span captures[MAX_CAPTURES];
    int target_count, capture_count;
} Match;

typedef struct {
    Match *at;
    int count;
} Matches;

/* Each of the sets is a line "$NAME TOKEN...". */
Matches find_matches(const Code *code, List pattern, List sets);

/* NULL if the match has none of that name. */
const Span *capture_of(const Match *match, const char *name);

/* As it stands in the source. */
const char *text_of(const Code *code, Span span);
