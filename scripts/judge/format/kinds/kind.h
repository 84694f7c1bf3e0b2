/* The kinds of field that are one word of an input. Each has a file, and a row in kind.c. */
#pragma once
#include "../data/value.h"

/* A word of an input. No NUL follows it. */
typedef struct {
    const char *at;
    size_t length;
} InputWord;

typedef struct {
    /* Adds the word's heads to the value and gives NULL. Or else it says what is wrong, such as
     * "must be 1..30", and the caller frees that. */
    char *(*read)(const Field *field, InputWord word, Value *value);

    /* Writes the word and gives its length. `letters` are the heads of its letters, if it has any.
     * `to` has room for those, for the field's name and for any 64-bit number. */
    size_t (*write)(const Field *field, int64_t head, const int64_t *letters, char *to);
} WordKind;

extern const WordKind number_kind, long_number_kind, word_kind, literal_kind;

const WordKind *kind_of_field(const Field *field);

/* "must be 1..30", and then the unit. The caller frees it. */
char *describe_bounds(const Field *field, const Value *value, const char *unit);

/* "abc-" for "a-c-". Ends the program if a range runs backwards. */
const char *expand_ranges(const Format *format, const char *letters);

/* Adds the letters of a word or a long number. False, adding nothing, at a wrong letter. */
bool add_spelling(Value *value, const Field *field, InputWord word);
size_t write_spelling(const Field *field, int64_t length, const int64_t *letters, char *to);

/* Whether the latest long number is written as usual, unlike 007 or 1-2. */
bool is_plainly_spelt(const Value *value, const Field *long_number);

/* Adds the legal number nearest to 0, moved by the offset but kept within its bounds. Given a
 * random state, it adds a random number instead. False if the bounds allow none. */
bool add_long_number(Value *value, const Field *field, int64_t offset, uint64_t *state);
