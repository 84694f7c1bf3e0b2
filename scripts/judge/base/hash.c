#include "hash.h"

#include "files.h"

#define GOLDEN_RATIO 0x9E3779B97F4A7C15

/* The last step of SplitMix64: each bit that goes in can change any that comes out. */
static uint64_t mixed(uint64_t z)
{
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9;
    z = (z ^ z >> 27) * 0x94D049BB133111EB;
    return z ^ z >> 31;
}

uint64_t hash_number(uint64_t hash, int64_t number)
{
    return mixed(hash + GOLDEN_RATIO) ^ mixed((uint64_t)number);
}

uint64_t hash_bytes(uint64_t hash, Bytes bytes)
{
    size_t done = 0;
    for (uint64_t word; done + sizeof word <= bytes.size; done += sizeof word) {
        memcpy(&word, bytes.at + done, sizeof word);
        hash = (hash ^ hash >> 32 ^ word) * GOLDEN_RATIO;
    }
    uint64_t rest = 0;
    memcpy(&rest, bytes.at + done, bytes.size - done);
    return hash_number(mixed(hash) ^ rest, (int64_t)bytes.size);
}

uint64_t hash_text(uint64_t hash, const char *text)
{
    return hash_bytes(hash, bytes_of(text));
}

uint64_t hash_file(const char *path)
{
    const Bytes bytes = read_bytes(path);
    const uint64_t hash = hash_bytes(0, bytes);
    free(bytes.at);
    return hash;
}

/* The slot that holds a hash, or else the free one where it belongs. Setting the last bit keeps a
 * hash from being 0, which marks a free slot. */
static uint64_t *slot_of(const Set *set, uint64_t hash)
{
    size_t place = (size_t)(hash >> 1) % set->room;
    while (set->slots[place] != 0 && set->slots[place] != (hash | 1))
        place = (place + 1) % set->room;
    return &set->slots[place];
}

bool is_in(const Set *set, uint64_t hash)
{
    return set->count > 0 && *slot_of(set, hash) != 0;
}

void put_in(Set *set, uint64_t hash)
{
    if (2 * set->count >= set->room) {
        const Set old = *set;
        set->room = 4 * old.count + 16;
        set->slots = allocate(set->room * sizeof *set->slots);
        for (size_t i = 0; i < old.room; i++)
            if (old.slots[i] != 0)
                *slot_of(set, old.slots[i]) = old.slots[i];
        free(old.slots);
    }
    set->count += !is_in(set, hash);
    *slot_of(set, hash) = hash | 1;
}

uint64_t random_up_to(uint64_t *state, uint64_t most)
{
    *state += GOLDEN_RATIO;
    return most == UINT64_MAX ? mixed(*state) : mixed(*state) % (most + 1);
}

bool one_in(uint64_t *state, uint64_t times)
{
    return random_up_to(state, times - 1) == 0;
}
