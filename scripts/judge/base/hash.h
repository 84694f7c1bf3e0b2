/* Hashes, which tell texts apart, and sets of them. They are not proof against a forger. */
#pragma once
#include "text.h"

/* Each goes on from an earlier hash, or from 0. */
uint64_t hash_bytes(uint64_t hash, Bytes bytes);
uint64_t hash_text(uint64_t hash, const char *text);
uint64_t hash_number(uint64_t hash, int64_t number);

/* Of its bytes, from 0. */
uint64_t hash_file(const char *path);

/* {0} is the empty set. */
typedef struct {
    uint64_t *slots;
    size_t room, count;
} Set;

bool is_in(const Set *set, uint64_t hash);
void put_in(Set *set, uint64_t hash);

/* The next of a sequence that depends only on the state's first value, from 0 to `most`. */
uint64_t random_up_to(uint64_t *state, uint64_t most);
bool one_in(uint64_t *state, uint64_t times);
