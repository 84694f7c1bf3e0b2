/* The input as words, however it was saved. */
#ifndef WORDS_H
#define WORDS_H
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t line, column;
} Spot;

typedef struct {
    char *word; /* the one in hand, in printable ASCII; it is empty at the end of the input */
    Spot start;
    uint64_t blanks_before;

    int32_t next; /* the character after it, or EOF */
    Spot spot;    /* where that stands */
    int32_t mark; /* the two bytes of a UTF-16 byte-order mark, once one is met */
} Reader;

/* It has the first word in hand. */
Reader start_reading(void);

/* From here on, messages name the new word's line. */
void next_word(Reader *reader);

/* In any letter case. */
bool is_same_word(const char *a, const char *b);

/* A word as a message shows it, cut short if it is long. */
typedef struct {
    char text[36];
} Quote;
Quote quoted(const char *word);

/* Ends the program unless the text is a whole number in this range. */
uint64_t number_in(const char *text, const char *name, uint64_t min, uint64_t max);
uint64_t read_number(Reader *reader, const char *name, uint64_t min, uint64_t max);

#endif
