#include "states.h"
#include "memory.h"
#include <string.h>

/* Chunks and parts are smaller where the memory is. */
enum {
    CHUNK_WORDS = MEMORY_MB < 8 ? 126 * MEMORY_MB : 1008,    /* or one state, if that has more */
    PART_WORDS = MEMORY_MB < 8 ? 2048 * MEMORY_MB : 1 << 14, /* a part should have no more */
    MAX_PART_BITS = 10
};
#define EMPTY UINT32_MAX /* a slot with no state */

Chunk *add_chunk(Pile *pile, int width)
{
    const size_t words = (size_t)larger(CHUNK_WORDS, (uint64_t)width);
    Chunk *const chunk = reserve(NULL, 1, sizeof(Chunk) + words * sizeof(uint64_t));
    chunk->next = *pile;
    chunk->width = width;
    chunk->end = chunk->words;
    chunk->limit = chunk->words + words - words % (size_t)width;
    *pile = chunk;
    return chunk;
}

static void drop_chunk(Pile *pile)
{
    Chunk *const chunk = *pile;
    *pile = chunk->next;
    release(chunk);
}

void release_pile(Pile *pile)
{
    while (*pile)
        drop_chunk(pile);
}

static size_t size_of(const Chunk *chunk)
{
    return (size_t)(chunk->end - chunk->words) / (size_t)chunk->width;
}

static int compared_words(const Merger *merger)
{
    return merger->key_words - (merger->rule == KEEP_FEWEST);
}

/* The top bits of the hash choose the part, and those below them the slot. */
static inline void scatter(Merger *merger, const Chunk *chunk, int width, int compared)
{
    const int shift = 64 - merger->part_bits;
    const uint64_t *const end = chunk->end;
    Pile *const parts = merger->parts;
    for (const uint64_t *state = chunk->words; state < end; state += width)
        copy_words(add_state(&parts[hash_of(state, compared) >> shift], width), state, width);
}

int split_pile(Merger *merger, Pile *pile)
{
    uint64_t words = 0;
    for (const Chunk *chunk = *pile; chunk; chunk = chunk->next)
        words += (uint64_t)(chunk->end - chunk->words);
    merger->part_bits = (int)smaller((uint64_t)bit_length(words / PART_WORDS), MAX_PART_BITS);
    if (merger->part_bits < 2)
        merger->part_bits = 0;
    const int parts = 1 << merger->part_bits;
    merger->parts = reserve(merger->parts, (size_t)parts, sizeof(Pile));
    for (int part = 0; part < parts; part++)
        merger->parts[part] = NULL;
    if (parts == 1) {
        merger->parts[0] = *pile;
        *pile = NULL;
    }
    for (; *pile; drop_chunk(pile))
        if ((*pile)->width == SHORT_STATE && merger->key_words == 1)
            scatter(merger, *pile, SHORT_STATE, 1);
        else
            scatter(merger, *pile, (*pile)->width, compared_words(merger));
    return parts;
}

/* ---- Finding keys. A key is first written past the last state, and an empty slot is read as
 * pointing there. So the search always finds it, and there is no branch on whether it is new. ----
 */

static void find_long_keys(Merger *merger, const Chunk *chunk, int slot_bits, uint32_t *found)
{
    States *const merged = &merger->merged;
    const size_t stride = (size_t)merged->stride;
    const int compared = compared_words(merger);
    for (const uint64_t *key = chunk->words; key < chunk->end; key += chunk->width) {
        const size_t end = merged->size;
        copy_words(&merged->words[end * stride], key, merger->key_words);
        size_t slot = (size_t)(hash_of(key, compared) << merger->part_bits >> (64 - slot_bits));
        while (!are_same_words(&merged->words[smaller(merger->slots[slot], end) * stride], key,
                               compared))
            slot = (slot + 1) & low_bits(slot_bits);
        *found = (uint32_t)smaller(merger->slots[slot], end);
        merger->slots[slot] = *found;
        merged->size += *found == end;
        found++;
    }
}

/* The same for keys of one word, as nearly all are. */
static void find_short_keys(Merger *merger, const Chunk *chunk, int slot_bits, uint32_t *found)
{
    const size_t stride = (size_t)merger->merged.stride;
    const size_t last_slot = (size_t)low_bits(slot_bits);
    const uint64_t factor = GOLDEN << merger->part_bits;
    const int width = chunk->width;
    const uint64_t *const last = chunk->end;
    uint64_t *const words = merger->merged.words;
    uint32_t *const slots = merger->slots;
    size_t end = merger->merged.size;
    for (const uint64_t *state = chunk->words; state < last; state += width) {
        const uint64_t key = *state;
        words[end * stride] = key;
        size_t slot = (size_t)(key * factor >> (64 - slot_bits));
        while (words[smaller(slots[slot], end) * stride] != key)
            slot = (slot + 1) & last_slot;
        const size_t number = (size_t)smaller(slots[slot], end);
        slots[slot] = (uint32_t)number;
        *found = (uint32_t)number;
        found++;
        end += number == end;
    }
    merger->merged.size = end;
}

/* ---- Adding counts. A merged state has room for one digit more than any on the pile. ---- */

/* Gives the carry out of the last digit. */
static inline uint64_t add_digits(uint64_t *sum, const uint64_t *term, int digits, uint64_t base)
{
    uint64_t carry = 0;
    for (int i = 0; i < digits; i++) {
        const uint64_t digit = sum[i] + term[i] + carry;
        carry = digit >= base;
        sum[i] = digit - (base & (0 - carry));
    }
    return carry;
}

/* A residue is one digit, in the modulus as its base, and its carry is never read. Otherwise the
 * carry is left in the next digit. That may bring it up to the base, until it is next added to. */
static void add_counts(Merger *merger, const Chunk *chunk, const uint32_t *found)
{
    const uint64_t base = merger->modulus != 0 ? merger->modulus : COUNT_BASE;
    const size_t stride = (size_t)merger->merged.stride;
    const int width = chunk->width;
    const int digits = width - merger->key_words;
    uint64_t *const sums = merger->merged.words + merger->key_words;
    const uint64_t *term = chunk->words + merger->key_words;
    const size_t size = size_of(chunk);
    uint64_t carries = 0;
    for (size_t i = 0; i < size; i++) {
        uint64_t *const sum = &sums[found[i] * stride];
        const uint64_t carry =
            digits == 1 ? add_digits(sum, term, 1, base) : add_digits(sum, term, digits, base);
        sum[digits] += carry;
        carries |= carry;
        term += width;
    }
    if (carries && merger->modulus == 0 && width == merger->merged.width)
        merger->merged.width++;
}

/* Clears every count that has more gaps than another with its key. */
static void keep_fewest(Merger *merger, Chunk *chunk, const uint32_t *found)
{
    const States *const merged = &merger->merged;
    const int last = merger->key_words - 1;
    const size_t size = size_of(chunk);
    for (size_t i = 0; i < size; i++) {
        const uint64_t gaps = chunk->words[i * (size_t)chunk->width + (size_t)last];
        uint64_t *const fewest = state_at(merged, found[i]) + last;
        if (gaps < *fewest) {
            *fewest = gaps;
            memset(fewest + 1, 0, (size_t)(merged->stride - last - 1) * sizeof *fewest);
        }
    }
    for (size_t i = 0; i < size; i++) {
        uint64_t *const gaps = &chunk->words[i * (size_t)chunk->width + (size_t)last];
        if (*gaps > state_at(merged, found[i])[last])
            memset(gaps + 1, 0, (size_t)(chunk->width - last - 1) * sizeof *gaps);
    }
}

static void keep_either(Merger *merger, const Chunk *chunk, const uint32_t *found)
{
    const States *const merged = &merger->merged;
    for (size_t i = 0; i < size_of(chunk); i++)
        copy_words(&merged->words[found[i] * (size_t)merged->stride],
                   &chunk->words[i * (size_t)chunk->width], chunk->width);
}

static void merge_chunk(Merger *merger, Chunk *chunk, int slot_bits)
{
    States *const merged = &merger->merged;
    const size_t bytes = (size_t)merged->stride * sizeof(uint64_t);
    merged->words = reserve(merged->words, merged->size + size_of(chunk), bytes);
    memset(&merged->words[merged->size * (size_t)merged->stride], 0, size_of(chunk) * bytes);
    uint32_t found[CHUNK_WORDS];
    memset(found, 0, size_of(chunk) * sizeof *found);
    if (merger->key_words == 1)
        find_short_keys(merger, chunk, slot_bits, found);
    else
        find_long_keys(merger, chunk, slot_bits, found);
    if (merger->rule == KEEP_FEWEST)
        keep_fewest(merger, chunk, found);
    if (merger->rule == KEEP_EITHER)
        keep_either(merger, chunk, found);
    else
        add_counts(merger, chunk, found);
}

States merge_part(Merger *merger, int part)
{
    Pile *const pile = &merger->parts[part];
    States *const merged = &merger->merged;
    uint64_t states = 0;
    for (const Chunk *chunk = *pile; chunk; chunk = chunk->next) {
        states += size_of(chunk);
        merged->width = chunk->width > merged->width ? chunk->width : merged->width;
    }
    merged->size = 0;
    merged->stride = merged->width + 1;
    const int slot_bits = bit_length(2 * states + 1);
    merger->slots = reserve(merger->slots, (size_t)bit(slot_bits), sizeof(uint32_t));
    memset(merger->slots, 0xFF, (size_t)bit(slot_bits) * sizeof(uint32_t));
    for (; *pile; drop_chunk(pile))
        merge_chunk(merger, *pile, slot_bits);
    return *merged;
}

size_t tidy_pile(const Merger *model, Pile *pile)
{
    Merger merger = {.key_words = model->key_words, .rule = model->rule, .modulus = model->modulus};
    const int parts = split_pile(&merger, pile);
    size_t size = 0;
    for (int part = 0; part < parts; part++) {
        const States states = merge_part(&merger, part);
        for (size_t i = 0; i < states.size; i++)
            copy_words(add_state(pile, states.width), state_at(&states, i), states.width);
        size += states.size;
    }
    release_merger(&merger);
    return size;
}

void release_merger(Merger *merger)
{
    release(merger->parts);
    release(merger->merged.words);
    release(merger->slots);
}
