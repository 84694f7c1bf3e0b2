/* Words that name things, such as people or stations. Random letters would seldom give one name
 * twice, so a sampler draws a number, and the name is spelt from that. */
#pragma once
#include "../data/spec.h"
#include "../data/value.h"

/* Whether the field is a word of varying length, up to 100 letters, with no constraint on that. */
bool is_like_name(const Field *field);

/* How many different names an input draws from, or 0 if its words are random letters. */
int64_t count_shared_names(const Format *format, InputSpec spec, uint64_t favourites);

/* How many different names the word can spell, in the group that is about to be made. */
int64_t count_names(const Value *value, const Field *word);

/* Adds the name of a number. With the same spec and `favourites`, a number always gets the same
 * name. False, adding nothing, if the word is too short to spell the number. */
bool add_name(Value *value, const Field *word, int64_t number, InputSpec spec, uint64_t favourites);

/* The simplest name for that number. It may be longer than the word allows. */
void add_plain_name(Value *value, const Field *word, int64_t number);

/* Writes a hash for each of the field's last `count` words, `stride` places apart. */
void hash_last_words(const Value *value, const Field *word, int64_t count, int64_t *to, int stride);
