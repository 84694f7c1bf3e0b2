#include "beam.h"
#include "memory.h"
#include "message.h"
#include "moves.h"
#include <string.h>

/* In place of a count, a state has the step that led to it. */
enum { PREVIOUS, POSITION, POSE, ANCHOR, STEP_WORDS };

/* A state that was kept. The first is the start. */
typedef struct {
    size_t previous;
    Step step;
} Link;

typedef struct {
    const Cover *cover;
    size_t wanted;
    bool prefers_smooth, has_dropped;
    Pile piles[RING];
    Merger merger;
    Junction junction;
    Moves moves;
    States ranked; /* each has its rank in the word before it */
    Link *links;
    size_t link_count;
} Beam;

/* The 64 cells of a profile from this one on. */
static uint64_t cells_from(const KeyPlan *keys, const uint64_t *key, int64_t first)
{
    const int64_t w = first / 64;
    const int shift = (int)(first % 64);
    const uint64_t low = w < keys->words ? key[w] & keys->word[w].cells : 0;
    const uint64_t high = w + 1 < keys->words ? key[w + 1] & keys->word[w + 1].cells : 0;
    return low >> shift | high << 1 << (63 - shift);
}

/* About how long the edge of the covered region is, give or take the same for every state. */
static uint64_t outline_of(const Cover *cover, const uint64_t *key)
{
    const int stride = (int)cover->order.stride;
    int outline = stride;
    for (int first = 0; first < cover->profile_bits; first += 64) {
        const uint64_t cells = cells_from(&cover->keys, key, first);
        outline += bit_count(cells ^ cells_from(&cover->keys, key, first + 1));
        outline += bit_count(cells ^ cells_from(&cover->keys, key, first + stride));
        outline -= bit_count(cells & low_bits(stride - first));
    }
    return (uint64_t)outline;
}

/* The lower, the sooner a state is kept: by its gaps, by its outline if that counts, and then as if
 * by lot. */
static uint64_t rank_of(const Beam *beam, const uint64_t *state)
{
    const KeyPlan *const keys = &beam->cover->keys;
    const uint64_t outline = beam->prefers_smooth ? outline_of(beam->cover, state) : 0;
    const uint64_t lot = hash_of(state, keys->words + STEP_WORDS) >> 36;
    return tally_in(keys, state, keys->gaps) << 43 | outline << 28 | lot;
}

static int compare_ranks(const void *a, const void *b)
{
    const uint64_t first = *(const uint64_t *)a;
    const uint64_t second = *(const uint64_t *)b;
    return (first > second) - (first < second);
}

static States take_best(Beam *beam, Pile *pile)
{
    States *const ranked = &beam->ranked;
    const size_t bytes = (size_t)ranked->stride * sizeof(uint64_t);
    const int parts = split_pile(&beam->merger, pile);
    ranked->size = 0;
    for (int part = 0; part < parts; part++) {
        States states = merge_part(&beam->merger, part);
        drop_doomed(beam->cover, &beam->junction.site, &states);
        ranked->words = reserve(ranked->words, ranked->size + states.size + 1, bytes);
        for (size_t i = 0; i < states.size; i++) {
            uint64_t *const words = state_at(ranked, ranked->size + i);
            words[0] = rank_of(beam, state_at(&states, i));
            copy_words(words + 1, state_at(&states, i), ranked->width);
        }
        ranked->size += states.size;
    }
    if (ranked->size > beam->wanted) {
        qsort(ranked->words, ranked->size, bytes, compare_ranks);
        ranked->size = beam->wanted;
        beam->has_dropped = true;
    }
    return (States){ranked->size, ranked->width, ranked->stride, ranked->words + 1};
}

static void add_link(Beam *beam, const uint64_t *state)
{
    const uint64_t *const words = state + beam->cover->keys.words;
    const Way way = {(int)(int64_t)words[POSE], (int)words[ANCHOR]};
    beam->links = reserve(beam->links, beam->link_count + 1, sizeof(Link));
    beam->links[beam->link_count] = (Link){words[PREVIOUS], {(int64_t)words[POSITION], way}};
    beam->link_count++;
}

static void go_on_from(Beam *beam, int64_t position)
{
    const Cover *const cover = beam->cover;
    const Site *const site = &beam->junction.site;
    load_junction(cover, position, &beam->junction);
    const States states = take_best(beam, &beam->piles[position % RING]);
    const size_t first_link = beam->link_count;
    for (size_t i = 0; i < states.size; i++)
        add_link(beam, state_at(&states, i));
    for (size_t first = 0; first < states.size;) {
        first = find_moves(cover, &beam->junction, &states, first, &beam->moves);
        for (size_t i = 0; i < beam->moves.size; i++) {
            const Move move = beam->moves.list[i];
            const int distance = distance_after(site, beam->moves.words[i]);
            uint64_t *const to =
                add_state(&beam->piles[(position + distance) % RING], states.width);
            change_key(&cover->keys, state_at(&states, state_of(move)),
                       change_of(cover, site, way_of(move)), distance, to);
            uint64_t *const words = to + cover->keys.words;
            words[PREVIOUS] = first_link + state_of(move);
            words[POSITION] = (uint64_t)position;
            words[POSE] = (uint64_t)site->ways[way_of(move)].pose;
            words[ANCHOR] = (uint64_t)site->ways[way_of(move)].anchor;
        }
        show_progress(beam->moves.size, (double)position / (double)cover->positions,
                      "this try at a tiling");
    }
}

/* Follows the steps back from a state at the board's end, if one is complete. */
static Picture picture_at_end(Beam *beam)
{
    const Cover *const cover = beam->cover;
    const uint64_t *found = NULL;
    for (const Chunk *chunk = beam->piles[cover->positions % RING]; chunk; chunk = chunk->next)
        for (const uint64_t *state = chunk->words; state < chunk->end; state += chunk->width)
            found = is_complete(&cover->keys, state) ? state : found;
    if (!found)
        return (Picture){0};
    add_link(beam, found);
    Step *const steps = allocate((size_t)cover->positions, sizeof(Step));
    size_t count = 0;
    for (size_t link = beam->link_count - 1; link != 0; link = beam->links[link].previous) {
        steps[count] = beam->links[link].step;
        count++;
    }
    const Picture picture = picture_of(cover, steps, count);
    release(steps);
    return picture;
}

static Picture try_once(Beam *beam)
{
    const int width = beam->ranked.width;
    uint64_t *const start = add_state(&beam->piles[0], width);
    memset(start, 0, (size_t)width * sizeof *start);
    write_first_key(&beam->cover->keys, start);
    beam->link_count = 0;
    beam->has_dropped = false;
    for (int64_t position = 0; position < beam->cover->positions; position++)
        if (beam->piles[position % RING])
            go_on_from(beam, position);
    const Picture picture = picture_at_end(beam);
    release_pile(&beam->piles[beam->cover->positions % RING]);
    return picture;
}

/* Smooth states are the easiest to go on from, but they put the awkward pieces off to the end, so
 * every other try goes by lot. Only a try that dropped no state can show that there is no tiling.
 */
Picture find_tiling(const Cover *cover, uint64_t most_states)
{
    const int width = cover->keys.words + STEP_WORDS;
    Beam beam = {.cover = cover, .has_dropped = true};
    beam.ranked = (States){.width = width, .stride = width + 1};
    beam.merger = (Merger){.key_words = cover->keys.words, .rule = KEEP_EITHER};
    Picture picture = {0};
    for (beam.wanted = 1; beam.wanted <= most_states; beam.wanted *= 2) {
        beam.prefers_smooth = !beam.prefers_smooth;
        picture = try_once(&beam);
        if (picture.cells || !beam.has_dropped)
            break;
    }
    release_merger(&beam.merger);
    release_junction(&beam.junction);
    release_moves(&beam.moves);
    release(beam.ranked.words);
    release(beam.links);
    return picture;
}
