#include "sweep.h"
#include "message.h"

/* From so many lines on, it pays to keep a junction for each offset, up to so many of them. */
enum { LONG_BOARD = 64, MAX_JUNCTIONS = 32 };

Pile *next_pile(Sweep *sweep)
{
    return &sweep->piles[sweep->position % RING];
}

Sweep start_sweep(Cover cover, void (*check_size)(const Cover *cover))
{
    const KeyPlan *const keys = &cover.keys;
    Sweep sweep = {.cover = cover, .position_due = cover.positions, .tidy_from = MEMORY_LIMIT / 2};
    sweep.large_from = bytes_held() + LARGE_SWEEP;
    sweep.check_size = check_size;
    sweep.merger.key_words = keys->words;
    sweep.merger.modulus = cover.puzzle.modulus;
    if (cover.puzzle.seeks_fewest && cover.puzzle.gaps > 0)
        sweep.merger.rule = KEEP_FEWEST;
    const bool is_long = cover.order.lines >= LONG_BOARD && cover.order.stride <= MAX_JUNCTIONS;
    sweep.junction_count = is_long ? (int)cover.order.stride : 1;
    sweep.junctions = allocate((size_t)sweep.junction_count, sizeof(Junction));

    uint64_t *const state = add_state(next_pile(&sweep), keys->words + 1);
    write_first_key(keys, state);
    state[keys->words] = cover.puzzle.modulus != 1;
    return sweep;
}

void end_sweep(Sweep *sweep)
{
    for (int i = 0; i < RING; i++)
        release_pile(&sweep->piles[i]);
    for (int i = 0; i < sweep->junction_count; i++)
        release_junction(&sweep->junctions[i]);
    release(sweep->junctions);
    release_merger(&sweep->merger);
    release_moves(&sweep->moves);
    release_cover(&sweep->cover);
}

static void make_long_moves(Sweep *sweep, const Site *site, States states)
{
    const KeyPlan *const keys = &sweep->cover.keys;
    for (size_t i = 0; i < sweep->moves.size; i++) {
        const Move move = sweep->moves.list[i];
        const int distance = distance_after(site, sweep->moves.words[i]);
        const uint64_t *const from = state_at(&states, state_of(move));
        uint64_t *const to =
            add_state(&sweep->piles[(sweep->position + distance) % RING], states.width);
        change_key(keys, from, change_of(&sweep->cover, site, way_of(move)), distance, to);
        copy_words(to + keys->words, from + keys->words, states.width - keys->words);
    }
}

/* Piles up the moves that end at this distance, and keeps the others. No branch depends on which
 * it is: each move is written to both places, and only one of them grows. */
static inline void make_moves_by(Sweep *sweep, int distance, uint64_t passed, States states,
                                 int width)
{
    const uint64_t cell_bits = sweep->cover.keys.word[0].cells;
    const Moves moves = sweep->moves;
    size_t left = 0;
    for (size_t i = 0; i < moves.size;) {
        Chunk *const chunk = open_chunk(&sweep->piles[(sweep->position + distance) % RING], width);
        const size_t end = smaller(moves.size, i + (size_t)((chunk->limit - chunk->end) / width));
        uint64_t *to = chunk->end;
        for (; i < end; i++) {
            const uint64_t key = moves.words[i];
            const Move move = moves.list[i];
            const size_t goes_on = (key & passed) != 0;
            to[0] = (key & ~cell_bits) | (key & cell_bits) >> distance;
            copy_words(to + 1, state_at(&states, state_of(move)) + 1, width - 1);
            to += (size_t)width & (goes_on - 1);
            moves.words[left] = key;
            moves.list[left] = move;
            left += goes_on;
        }
        chunk->end = to;
    }
    sweep->moves.size = left;
}

/* The same as make_long_moves, for keys of one word and counts of a few. */
static void make_short_moves(Sweep *sweep, const Site *site, States states)
{
    for (int distance = 1; sweep->moves.size > 0; distance++) {
        const uint64_t passed = bit(distance) & ~site->stop;
        if (passed & site->no_cells)
            continue;
        if (states.width == SHORT_STATE)
            make_moves_by(sweep, distance, passed, states, SHORT_STATE);
        else
            make_moves_by(sweep, distance, passed, states, SHORT_STATE + 1);
    }
}

/* Merging a pile before its turn costs time, so it waits until memory is short. When that no longer
 * frees much, the states are left to reach the limit. */
static void make_room(Sweep *sweep)
{
    for (int i = 0; i < RING; i++)
        tidy_pile(&sweep->merger, &sweep->piles[i]);
    const uint64_t room = MEMORY_LIMIT - bytes_held();
    sweep->tidy_from = room > MEMORY_LIMIT / 8 ? MEMORY_LIMIT - MEMORY_LIMIT / 16 : UNLIMITED;
}

static void watch_memory(Sweep *sweep)
{
    if (bytes_held() > sweep->large_from) {
        sweep->large_from = UNLIMITED;
        if (sweep->check_size)
            sweep->check_size(&sweep->cover);
        else
            sweep->has_given_up = true;
    }
    if (bytes_held() > sweep->tidy_from)
        make_room(sweep);
}

static void move_states(Sweep *sweep, const Junction *junction, States states)
{
    const double share_done = (double)sweep->position / (double)sweep->position_due;
    for (size_t first = 0; first < states.size && !sweep->has_given_up;) {
        first = find_moves(&sweep->cover, junction, &states, first, &sweep->moves);
        show_progress(sweep->moves.size * (size_t)states.width / 8 + 1, share_done, "the sweep");
        if (sweep->cover.keys.words == 1 && states.width <= SHORT_STATE + 1)
            make_short_moves(sweep, &junction->site, states);
        else
            make_long_moves(sweep, &junction->site, states);
        watch_memory(sweep);
    }
}

static void cover_cell(Sweep *sweep)
{
    Junction *const junction = &sweep->junctions[sweep->position % sweep->junction_count];
    load_junction(&sweep->cover, sweep->position, junction);
    const int parts = split_pile(&sweep->merger, next_pile(sweep));
    size_t size = 0;
    for (int part = 0; part < parts; part++) {
        States states = merge_part(&sweep->merger, part);
        size += states.size;
        drop_doomed(&sweep->cover, &junction->site, &states);
        move_states(sweep, junction, states);
    }
    sweep->largest_pile = (size_t)larger(sweep->largest_pile, size);
}

/* The lesser of a profile and its mirror image stands for both, and nearly half the states go. */
static void choose_mirror_images(Sweep *sweep)
{
    const Mirror mirror = sweep->cover.mirror;
    for (Chunk *chunk = *next_pile(sweep); chunk; chunk = chunk->next)
        for (uint64_t *key = chunk->words; key < chunk->end; key += chunk->width)
            *key = lesser_image(&mirror, *key);
}

static bool has_states(const Sweep *sweep)
{
    for (int i = 0; i < RING; i++)
        if (sweep->piles[(sweep->position + i) % RING])
            return true;
    return false;
}

bool sweep_to(Sweep *sweep, int64_t position, uint64_t most_states)
{
    while (sweep->position < position && has_states(sweep)) {
        if (*next_pile(sweep))
            cover_cell(sweep);
        if (sweep->has_given_up)
            return false;
        sweep->position++;
        if (sweep->cover.merges_mirrors && sweep->position % sweep->cover.order.stride == 0)
            choose_mirror_images(sweep);
        if (sweep->largest_pile > most_states)
            return false;
    }
    sweep->position = position;
    return true;
}

static void include_state(Count *count, const KeyPlan *keys, const uint64_t *state, int width)
{
    const uint64_t gaps = tally_in(keys, state, keys->gaps);
    if (count->exists && gaps > count->gaps)
        return;
    if (gaps < count->gaps)
        release_number(&count->tilings);
    count->exists = true;
    count->gaps = gaps;
    Number tilings = number_from_count(state + keys->words, width - keys->words);
    add_multiple(&count->tilings, &tilings, 1);
    release_number(&tilings);
}

Count count_so_far(Sweep *sweep)
{
    const KeyPlan *const keys = &sweep->cover.keys;
    Count count = {0};
    for (const Chunk *chunk = *next_pile(sweep); chunk; chunk = chunk->next)
        for (const uint64_t *state = chunk->words; state < chunk->end; state += chunk->width)
            if (is_complete(keys, state))
                include_state(&count, keys, state, chunk->width);
    reduce(&count.tilings, sweep->cover.puzzle.modulus);
    return count;
}
