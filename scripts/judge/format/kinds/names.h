/* Words that stand for things, such as people or stations. Letters drawn by chance would seldom
 * spell the same one twice, so each thing has a number, and its name follows from that. */
#pragma once
#include "../data/spec.h"
#include "../data/value.h"

/* Whether it is a short word of any length, which no promise steers. */
bool is_like_name(const Field *field);

/* How many things an input's names are about, or 0 if they are drawn as other words are. */
int64_t count_shared_names(const Format *format, InputSpec spec, uint64_t favourites);

/* How many numbers a word can name, once the value is made up to its group. */
int64_t count_names(const Value *value, const Field *word);

/* With one spec and favourites, like words give one number the same name, and no two the same.
 * False, with nothing added, if the word is too short for that number. */
bool add_name(Value *value, const Field *word, int64_t number, InputSpec spec, uint64_t favourites);

/* The simplest name for that number. It may be longer than the word allows. */
void add_plain_name(Value *value, const Field *word, int64_t number);

/* Writes a hash for each of the field's last `count` words, `stride` places apart. */
void hash_last_words(const Value *value, const Field *word, int64_t count, int64_t *to, int stride);
