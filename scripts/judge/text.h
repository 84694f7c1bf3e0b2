/* Strings, and lists of them. The judge is short-lived, so only what can be large is freed. */
#pragma once
#define _XOPEN_SOURCE 700 /* every file includes this one before any system header */
#define _DEFAULT_SOURCE
#define _DARWIN_C_SOURCE
#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LENGTH(array) ((int)(sizeof(array) / sizeof *(array)))

/* Once it has an item, a NULL follows the last, as a command line needs. {0} is the empty list. */
typedef struct {
    const char **at;
    int count;
} List;

/* Filled with zeros. */
void *allocate(size_t size);

/* An array of `count` items that only this function has grown, with room for one more. */
void *grown(void *items, int count, size_t item_size);

char *format(const char *pattern, ...) __attribute__((format(printf, 1, 2)));
char *copy_of(const char *start, size_t length);
char *lower_case(const char *text);
char *replaced(const char *text, const char *from, const char *to);

/* As the shell needs it typed. */
const char *quoted(const char *word);

bool equal(const char *a, const char *b);
bool starts_with(const char *text, const char *start);

/* Whether an extended regular expression is found in the text. */
bool matches(const char *text, const char *pattern);

/* The text with the first match of the pattern taken out. */
const char *without(const char *text, const char *pattern);

void add(List *list, const char *item);
void add_all(List *list, List more);

/* The arguments, up to a NULL. */
List list_of(const char *first, ...);

/* The parts between separators, less the empty ones. */
List split(const char *text, const char *separators);
char *joined(List list, const char *separator);
bool contains(List list, const char *item);

/* The place of the first item that the pattern is found in, or their count. */
int place_of_match(List list, const char *pattern);

/* That item, or NULL. */
const char *first_match(List list, const char *pattern);

/* For a list whose items were all allocated. */
void free_items(List list);
