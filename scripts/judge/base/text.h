/* Strings, and lists of them. The judge is short-lived, so only what can be large is freed. */
#pragma once

/* Every file includes this one before any system header. Linux shows POSIX only when it is asked
 * to. The BSDs and macOS show all that they have, and would hide some of it if they were asked. */
#if defined __linux__ || defined __CYGWIN__
#define _XOPEN_SOURCE 700
#define _DEFAULT_SOURCE
#endif
#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LENGTH(array) ((int)(sizeof(array) / sizeof *(array)))

enum { NOWHERE = -1 }; /* in place of a position */

/* Once it has an item, a NULL follows the last, as a command line needs. {0} is the empty list. */
typedef struct {
    const char **at;
    int count;
} List;

/* A NUL follows the bytes, and more may be among them. */
typedef struct {
    char *at;
    size_t size;
} Bytes;

/* Filled with zeros. */
void *allocate(size_t size);

void *resized(void *memory, size_t size);

/* An array of `count` items that only this function has grown, with room for one more. */
void *grown(void *items, int count, size_t item_size);

/* Adds an item to any struct that is an array `at` and its `count`. */
#define APPEND(array, item)                                                                        \
    do {                                                                                           \
        (array)->at = grown((array)->at, (array)->count, sizeof(item));                            \
        (array)->at[(array)->count] = (item);                                                      \
        (array)->count++;                                                                          \
    } while (0)

int64_t smaller(int64_t a, int64_t b);
int64_t larger(int64_t a, int64_t b);

/* The same text, not a copy. */
Bytes bytes_of(const char *text);

char *format(const char *pattern, ...) __attribute__((format(printf, 1, 2)));
char *copy_of(const char *start, size_t length);
char *lower_case(const char *text);
char *replaced(const char *text, const char *from, const char *to);

/* "1 input", "1,000 inputs". */
const char *with_commas(int number);
const char *several(int number, const char *noun);

/* As the shell needs it typed. */
const char *quoted(const char *word);

/* Less any plus sign and leading zeros. NULL if the word is no whole number. */
const char *plain_number(const char *word);

bool equal(const char *a, const char *b);
bool starts_with(const char *text, const char *start);

/* As strcmp, but runs of digits compare as numbers, so that 2 comes before 10. */
int compare_naturally(const char *a, const char *b);

/* Where an extended regular expression is first found. The start is NOWHERE if it is not. Here
 * and below, a malformed one ends the program. */
typedef struct {
    int start, end;
} Range;
Range find_pattern(const char *text, const char *pattern);
bool is_pattern(const char *pattern);

/* Whether the pattern is found in the text. */
bool matches(const char *text, const char *pattern);

/* The text with the first match of the pattern taken out. */
const char *without(const char *text, const char *pattern);

/* The template with \1 to \9 for what the pattern's brackets matched, or NULL if none did. */
const char *rewritten(const char *text, const char *pattern, const char *template);

void add(List *list, const char *item);
void add_all(List *list, List more);

/* The arguments, up to a NULL. */
List list_of(const char *first, ...);

/* The parts between separators, less the empty ones. */
List split(const char *text, const char *separators);
char *joined(List list, const char *separator);

/* "a, b, c and 4 more". */
const char *first_few(List list);

bool contains(List list, const char *item);

/* The place of the first item that the pattern is found in, or their count. */
int place_of_match(List list, const char *pattern);

/* That item, or NULL. */
const char *first_match(List list, const char *pattern);

/* The values of the lines that start with a key and a space. */
List values_of(List lines, const char *key);

/* The last of those, or the fallback. */
const char *value_of(List lines, const char *key, const char *fallback);

/* For a list whose items were all allocated. */
void free_items(List list);
