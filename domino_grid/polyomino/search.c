#include "search.h"
#include "memory.h"
#include "message.h"

enum {
    SITES = 256,
    FIRST_DEAD_END_BITS = 6,
    STEPS_PER_FLUSH = 1 << 14 /* so that a reader does not wait for what has been found */
};

static uint64_t *key_at(const Search *search, size_t depth)
{
    return &search->keys[depth * (size_t)search->cover->keys.words];
}

static void make_room_for(Search *search, size_t frames)
{
    const size_t key_bytes = (size_t)search->cover->keys.words * sizeof(uint64_t);
    search->frames = reserve(search->frames, frames, sizeof(Frame));
    search->steps = reserve(search->steps, frames, sizeof(Step));
    search->keys = reserve(search->keys, frames, key_bytes);
}

static size_t dead_end_bytes(const Search *search)
{
    return ((size_t)search->cover->keys.words + 1) * sizeof(uint64_t);
}

Search start_search(const Cover *cover)
{
    Search search = {.cover = cover, .depth = 1, .dead_end_bits = FIRST_DEAD_END_BITS};
    search.sites = allocate(SITES, sizeof(Site));
    search.dead_ends = allocate(1 << FIRST_DEAD_END_BITS, dead_end_bytes(&search));
    make_room_for(&search, 1);
    search.frames[0] = (Frame){0};
    write_first_key(&cover->keys, search.keys);
    return search;
}

void end_search(Search *search)
{
    for (int i = 0; i < SITES; i++)
        release_site(&search->sites[i]);
    release(search->sites);
    release(search->frames);
    release(search->steps);
    release(search->keys);
    release(search->dead_ends);
}

/* ---- Dead ends. Each has one slot, and pushes out whatever was there. ---- */

static uint64_t *slot_for(const Search *search, int64_t position, const uint64_t *key)
{
    const int words = search->cover->keys.words;
    const uint64_t hash = (hash_of(key, words) + (uint64_t)position) * GOLDEN;
    return &search->dead_ends[(hash >> (64 - search->dead_end_bits)) * (size_t)(words + 1)];
}

static bool is_dead_end(const Search *search, int64_t position, const uint64_t *key)
{
    const uint64_t *const slot = slot_for(search, position, key);
    return slot[0] == (uint64_t)position + 1 &&
           are_same_words(slot + 1, key, search->cover->keys.words);
}

/* The table starts afresh at twice the size whenever it is full, up to a small share of memory. */
static void add_dead_end(Search *search, int64_t position, const uint64_t *key)
{
    const uint64_t slots = bit(search->dead_end_bits);
    search->dead_ends_met++;
    if (search->dead_ends_met > slots && slots * dead_end_bytes(search) <= MEMORY_LIMIT / 256) {
        release(search->dead_ends);
        search->dead_ends = allocate((size_t)(2 * slots), dead_end_bytes(search));
        search->dead_end_bits++;
    }
    uint64_t *const slot = slot_for(search, position, key);
    slot[0] = (uint64_t)position + 1;
    copy_words(slot + 1, key, search->cover->keys.words);
}

/* ---- The search. ---- */

static void back_up(Search *search)
{
    search->depth--;
    const Frame frame = search->frames[search->depth];
    if (!frame.has_tiling)
        add_dead_end(search, frame.position, key_at(search, search->depth));
    else if (search->depth > 0)
        search->frames[search->depth - 1].has_tiling = true;
}

/* The first way from this one on that fits the key, or NONE. */
static int fitting_way(const Cover *cover, const Site *site, const uint64_t *key, int way)
{
    if ((key[0] | site->no_cells) & 1)
        return way == 0 ? 0 : NONE;
    const uint64_t cells = cover->keys.word[0].cells;
    for (way = way > 0 ? way : 1; way < site->count; way++) {
        const uint64_t *const change = change_of(cover, site, way);
        if ((key[0] & change[0] & cells) || !can_change(&cover->keys, key, change))
            continue;
        if (!cover->seeks_tiny_pockets ||
            !tiny_pockets(&site->window, (key[0] | change[0]) & cells))
            return way;
    }
    return NONE;
}

/* Tries the last frame's next way. Says whether that completes a tiling. */
static bool go_on(Search *search)
{
    const Cover *const cover = search->cover;
    make_room_for(search, search->depth + 1);
    Frame *const frame = &search->frames[search->depth - 1];
    const uint64_t *const key = key_at(search, search->depth - 1);
    Site *const site = &search->sites[frame->position % SITES];
    load_site(cover, frame->position, site);
    const bool is_hopeless = frame->next_way == 0 && is_doomed(cover, site, key);
    const int way = is_hopeless ? NONE : fitting_way(cover, site, key, frame->next_way);
    if (way == NONE) {
        back_up(search);
        return false;
    }
    frame->next_way = way + 1;
    search->steps[search->depth - 1] = (Step){frame->position, site->ways[way]};

    const uint64_t *const change = change_of(cover, site, way);
    const int distance = distance_after(site, key[0] + change[0]);
    const int64_t position = frame->position + distance;
    uint64_t *const next_key = key_at(search, search->depth);
    change_key(&cover->keys, key, change, distance, next_key);
    if (position == cover->positions) {
        frame->has_tiling |= is_complete(&cover->keys, next_key);
        return is_complete(&cover->keys, next_key);
    }
    if (!is_dead_end(search, position, next_key)) {
        search->frames[search->depth] = (Frame){.position = position};
        search->depth++;
    }
    return false;
}

Picture next_tiling(Search *search)
{
    while (search->depth > 0) {
        search->steps_taken++;
        if (search->steps_taken % STEPS_PER_FLUSH == 0)
            flush_output();
        const bool is_tiling = go_on(search);
        if (is_tiling)
            return picture_of(search->cover, search->steps, search->depth);
    }
    return (Picture){0};
}
