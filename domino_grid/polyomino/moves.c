#include "moves.h"
#include "memory.h"
#include <string.h>

enum { BATCH = 256 }; /* words of sets, for all the states that are in hand */

/* A value blocks the ways that any of its bits does. */
static void fill_slice(const Cover *cover, Junction *junction, Slice slice)
{
    const Site *const site = &junction->site;
    const size_t values = (size_t)1 << slice.bits;
    uint64_t *const table = junction->blocked + slice.table;
    memset(table, 0, values * (size_t)junction->set_words * sizeof *table);
    for (int way = 0; way < site->count; way++) {
        const uint64_t needed = junction->first_words[way] & ~cover->keys.word[0].counters;
        for (uint64_t bits = needed >> slice.shift & (values - 1); bits != 0; bits &= bits - 1)
            table[(size_t)way / 64 * values + (bits & (0 - bits))] |= bit(way % 64);
    }
    for (uint64_t *sets = table; sets < table + values * (size_t)junction->set_words;
         sets += values)
        for (size_t value = 1; value < values; value++)
            sets[value] = sets[value & (value - 1)] | sets[value & (0 - value)];
}

/* The first slice also blocks the ways that do not exist, and PASS where the cell is empty. */
static void finish_first_slice(Junction *junction)
{
    const int last = junction->set_words - 1;
    const size_t values = (size_t)1 << junction->slices[0].bits;
    for (size_t value = 0; value < values; value++) {
        junction->blocked[value] |= ~(value | junction->site.no_cells) & 1;
        junction->blocked[(size_t)last * values + value] |=
            ~low_bits(junction->site.count - 64 * last);
    }
}

void load_junction(const Cover *cover, int64_t position, Junction *junction)
{
    const bool is_new = load_site(cover, position, &junction->site);
    if (!is_new)
        return;
    uint64_t needed = 1;
    junction->first_words =
        reserve(junction->first_words, (size_t)junction->site.count, sizeof needed);
    for (int way = 0; way < junction->site.count; way++) {
        junction->first_words[way] = *change_of(cover, &junction->site, way);
        needed |= junction->first_words[way] & ~cover->keys.word[0].counters;
    }
    junction->set_words = (junction->site.count + 63) / 64;
    size_t size = 0;
    for (junction->slice_count = 0; needed != 0; junction->slice_count++) {
        const int shift = lowest_bit(needed);
        const Slice slice = {shift, bit_length(needed >> shift & low_bits(SLICE_BITS)), size};
        size += (size_t)junction->set_words << slice.bits;
        junction->blocked = reserve(junction->blocked, size, sizeof(uint64_t));
        junction->slices[junction->slice_count] = slice;
        fill_slice(cover, junction, slice);
        needed &= ~low_bits(shift + SLICE_BITS);
    }
    finish_first_slice(junction);
}

void release_junction(Junction *junction)
{
    release_site(&junction->site);
    release(junction->blocked);
    release(junction->first_words);
}

/* The analyser cannot follow how far a loop fills a batch.
 * NOLINTBEGIN(clang-analyzer-core.uninitialized.*) */

static inline const uint64_t *sets_of(const Junction *junction, int slice, int set_word)
{
    return junction->blocked + junction->slices[slice].table +
           (set_word << junction->slices[slice].bits);
}

/* The slices go two at a time, and the last of an odd number goes twice. Like every filter here,
 * the end writes each item down, and moves on only past those that it keeps. */
static size_t find_choices(const Junction *junction, const States *states, size_t first,
                           size_t size, Choice *choices)
{
    unsigned char values[MAX_SLICES][BATCH];
    for (int s = 0; s < junction->slice_count; s++) {
        const Slice slice = junction->slices[s];
        const uint64_t *word = state_at(states, first);
        const uint64_t *const end = state_at(states, first + size);
        const size_t stride = (size_t)states->stride;
        for (unsigned char *value = values[s]; word < end; word += stride) {
            *value = (unsigned char)(*word >> slice.shift & low_bits(slice.bits));
            value++;
        }
    }
    Choice *choice = choices;
    for (int w = 0; w < junction->set_words; w++) {
        uint64_t blocked[BATCH];
        memset(blocked, 0, size * sizeof *blocked);
        for (int s = 0; s < junction->slice_count; s += 2) {
            const int t = s + 1 < junction->slice_count ? s + 1 : s;
            const uint64_t *const sets[2] = {sets_of(junction, s, w), sets_of(junction, t, w)};
            for (size_t i = 0; i < size; i++)
                blocked[i] |= sets[0][values[s][i]] | sets[1][values[t][i]];
        }
        const States all = *states;
        for (size_t i = 0; i < size; i++) {
            const Move move = (uint64_t)(first + i) << 32 | 64 * (uint64_t)w;
            *choice = (Choice){~blocked[i], move, *state_at(&all, first + i)};
            choice += blocked[i] != UINT64_MAX;
        }
    }
    return (size_t)(choice - choices);
}

/* NOLINTEND(clang-analyzer-core.uninitialized.*) */

/* Each round takes one way out of every choice that still has some. */
static void list_moves(const uint64_t *first_words, size_t count, Moves *moves)
{
    Choice *const choices = moves->choices;
    for (moves->size = 0; count > 0;) {
        moves->list = reserve(moves->list, moves->size + count, sizeof(Move));
        moves->words = reserve(moves->words, moves->size + count + 1, sizeof(uint64_t));
        Move *const list = moves->list + moves->size;
        uint64_t *const words = moves->words + moves->size;
        size_t left = 0;
        for (size_t i = 0; i < count; i++) {
            Choice choice = choices[i];
            const Move move = choice.first + (uint64_t)lowest_bit(choice.ways);
            list[i] = move;
            words[i] = choice.word + first_words[way_of(move)];
            choice.ways &= choice.ways - 1;
            choices[left] = choice;
            left += choice.ways != 0;
        }
        moves->size += count;
        count = left;
    }
}

/* The search for pockets runs an even number of times, which lets a compiler do two at once. */
static void drop_tiny_pockets(const Cover *cover, Window window, Moves *moves)
{
    const uint64_t cells = cover->keys.word[0].cells;
    const size_t total = moves->size;
    Move *const list = moves->list;
    uint64_t *const words = moves->words;
    size_t count = 0;
    words[total] = 0;
    for (size_t first = 0; first < total; first += BATCH) {
        const size_t size = (size_t)smaller(BATCH, total - first);
        uint64_t pockets[BATCH];
        for (size_t i = 0; i < (size + 1) / 2 * 2; i++)
            pockets[i] = tiny_pockets(&window, words[first + i] & cells);
        for (size_t i = 0; i < size; i++) {
            list[count] = list[first + i];
            words[count] = words[first + i];
            count += pockets[i] == 0;
        }
    }
    moves->size = count;
}

/* The slices know nothing of counters, or of a key's later words. */
static void drop_clashes(const Cover *cover, const Site *site, const States *states, Moves *moves)
{
    size_t count = 0;
    for (size_t i = 0; i < moves->size; i++) {
        const Move move = moves->list[i];
        moves->list[count] = move;
        moves->words[count] = moves->words[i];
        count += can_change(&cover->keys, state_at(states, state_of(move)),
                            change_of(cover, site, way_of(move)));
    }
    moves->size = count;
}

size_t find_moves(const Cover *cover, const Junction *junction, const States *states, size_t first,
                  Moves *moves)
{
    const Site *const site = &junction->site;
    const uint64_t most = larger(BATCH / (uint64_t)junction->set_words, 16);
    const size_t size = (size_t)smaller(most, states->size - first);
    moves->choices = reserve(moves->choices, size * (size_t)junction->set_words, sizeof(Choice));
    const size_t count = find_choices(junction, states, first, size, moves->choices);
    list_moves(junction->first_words, count, moves);
    if (cover->seeks_tiny_pockets && moves->size > 0)
        drop_tiny_pockets(cover, site->window, moves);
    if (cover->keys.words > 1 || cover->keys.word[0].counters != 0)
        drop_clashes(cover, site, states, moves);
    return first + size;
}

void release_moves(Moves *moves)
{
    release(moves->list);
    release(moves->words);
    release(moves->choices);
}

void drop_doomed(const Cover *cover, const Site *site, States *states)
{
    if (!may_be_doomed(cover, site))
        return;
    size_t count = 0;
    for (size_t i = 0; i < states->size; i++) {
        const uint64_t *const state = state_at(states, i);
        copy_words(state_at(states, count), state, states->width);
        count += !is_doomed(cover, site, state);
    }
    states->size = count;
}
