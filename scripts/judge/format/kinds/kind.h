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

    /* `letters` are the heads of a list's letters. There is room for them, for the field's name
     * and for any 64-bit number. Gives the length. */
    size_t (*write)(const Field *field, int64_t head, const int64_t *letters, char *to);
} WordKind;

extern const WordKind number_kind, long_number_kind, word_kind, literal_kind;

const WordKind *kind_of_field(const Field *field);

/* "must be 1..30", and then the unit. The caller frees it. */
char *describe_bounds(const Field *field, const Value *value, const char *unit);

/* "abc-" for "a-c-". Ends the program if a range runs backwards. */
const char *expand_ranges(const Format *format, const char *letters);

/* For a word or a long number. False, with nothing added, if a letter is not the field's. */
bool add_spelling(Value *value, const Field *field, InputWord word);
size_t write_spelling(const Field *field, int64_t length, const int64_t *letters, char *to);

/* Whether the latest is spelt with no needless zero and no stray sign. */
bool is_plainly_spelt(const Value *value, const Field *long_number);

/* Adds the long number that is so far from the simplest that its bounds allow, or else the nearest
 * bound. With a state, it adds a random one. False if the bounds allow none. */
bool add_long_number(Value *value, const Field *field, int64_t offset, uint64_t *state);
