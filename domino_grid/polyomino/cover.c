#include "cover.h"
#include "memory.h"
#include "message.h"
#include <inttypes.h>
#include <string.h>

/* Pieces below these sizes leave too few pockets to repay the quick search for tiny ones, or the
 * slow flood that finds the rest. */
enum { TINY_FROM = 4, FLOOD_FROM = 7 };

/* In a linear order, finds each pose's first cell. Gives the most positions that one spans. */
static int find_anchors(Cover *cover)
{
    const Pieces *const pieces = cover->puzzle.pieces;
    uint64_t span = 1;
    cover->anchors = allocate((size_t)pieces->pose_count, sizeof(int));
    for (int pose = 0; pose < pieces->pose_count; pose++) {
        const Shape *const shape = &pieces->poses[pose].shape;
        int64_t first = 0;
        int64_t last = 0;
        for (int i = 1; i < shape->size; i++) {
            const int64_t distance = distance_to(&cover->order, shape->cells[i]);
            if (distance < first) {
                first = distance;
                cover->anchors[pose] = i;
            }
            last = distance > last ? distance : last;
        }
        if (can_be_laid(&cover->puzzle, &pieces->poses[pose]))
            span = larger(span, (uint64_t)(last - first + 1));
    }
    return (int)span;
}

Cover cover_of(const Puzzle *puzzle, Order order, Purpose purpose)
{
    const int64_t depth = depth_of(&order, puzzle);
    if (order.stride > MAX_PROFILE / depth)
        FAIL("the profile may have at most %d cells, but it is %" PRId64 " wide and %d deep",
             MAX_PROFILE, order.stride, (int)depth);
    Cover cover = {.puzzle = *puzzle, .order = order, .purpose = purpose};
    cover.positions = order.lines * order.stride;
    cover.profile_bits = is_linear(&order) ? find_anchors(&cover) : (int)(order.stride * depth);
    cover.keys = plan_keys(puzzle, cover.profile_bits);

    const Survey survey = survey_of(puzzle);
    cover.seeks_tiny_pockets = survey.are_connected && survey.smallest >= TINY_FROM &&
                               puzzle->gaps == 0 && order.stride < 32;
    if (cover.seeks_tiny_pockets && survey.unit >= FLOOD_FROM)
        cover.pocket_unit = survey.unit;
    cover.merges_mirrors = purpose != FOR_PICTURES && cover.profile_bits <= 64 && depth > 1 &&
                           has_mirror(&order, puzzle);
    if (cover.merges_mirrors)
        cover.mirror = mirror_for((int)order.stride, cover.profile_bits);
    return cover;
}

void release_cover(Cover *cover)
{
    release_key_plan(&cover->keys);
    release(cover->anchors);
}

/* ---- The ways to cover one position. ---- */

/* The next way's change, which is all zeros. It is kept only if add_way follows. */
static uint64_t *blank_change(const Cover *cover, Site *site)
{
    const size_t words = (size_t)cover->keys.words;
    site->changes = reserve(site->changes, ((size_t)site->count + 1) * words, sizeof(uint64_t));
    return memset(site->changes + (size_t)site->count * words, 0, words * sizeof(uint64_t));
}

static void add_way(Site *site, Way way)
{
    site->ways = reserve(site->ways, (size_t)site->count + 1, sizeof(Way));
    site->ways[site->count] = way;
    site->count++;
}

/* Finds the cells under a way. False if one is not open, or comes before the position. */
static bool find_cells(const Cover *cover, Way way, Cell on, int64_t position, Shape *laid)
{
    const Board *const board = &cover->puzzle.board;
    const Shape *const shape = &cover->puzzle.pieces->poses[way.pose].shape;
    for (laid->size = 0; laid->size < shape->size; laid->size++) {
        const Cell cell = wrapped(board, laid_cell(shape, way.anchor, on, laid->size));
        if (!is_open(board, cell) || position_of(&cover->order, cell) < position)
            return false;
        if (is_joined(board) && has_cell(laid, cell))
            return false;
        laid->cells[laid->size] = cell;
    }
    return true;
}

static bool count_piece(const Cover *cover, int number, uint64_t *change)
{
    const Piece piece = cover->puzzle.pieces->list[number];
    const uint64_t spare = piece.limit.least > 0 ? 0 : (uint64_t)piece.size;
    return add_to_tally(change, cover->keys.copies[number], 1) &&
           add_to_tally(change, cover->keys.spare, spare);
}

static void add_placement(const Cover *cover, Way way, Cell on, int64_t position, Site *site)
{
    Shape laid;
    if (!find_cells(cover, way, on, position, &laid))
        return;
    uint64_t *const change = blank_change(cover, site);
    const bool is_allowed = count_piece(cover, cover->puzzle.pieces->poses[way.pose].piece, change);
    if (!is_allowed)
        return;
    for (int i = 0; i < laid.size; i++) {
        const int64_t distance = position_of(&cover->order, laid.cells[i]) - position;
        change[distance / 64] |= bit((int)(distance % 64));
    }
    add_way(site, way);
}

static void add_ways(const Cover *cover, int64_t position, Site *site)
{
    const Pieces *const pieces = cover->puzzle.pieces;
    const Cell cell = cell_at(&cover->order, position);
    site->count = 0;
    blank_change(cover, site);
    add_way(site, (Way){PASS, 0});
    if (!is_open(&cover->puzzle.board, cell))
        return;
    for (int pose = 0; pose < pieces->pose_count; pose++) {
        const int first = cover->anchors ? cover->anchors[pose] : 0;
        const int end = cover->anchors ? first + 1 : pieces->poses[pose].shape.size;
        for (int anchor = first; anchor < end; anchor++)
            add_placement(cover, (Way){pose, anchor}, cell, position, site);
    }
}

/* ---- What lies just ahead of a position. ---- */

/* A neighbour that is not where the window's shifts expect it leaves the cell open. */
static void link_cell(const Cover *cover, int64_t position, int place, Window *window)
{
    const Order *const order = &cover->order;
    const Cell cell = cell_at(order, position + place);
    if (!is_open(&order->board, cell))
        return;
    window->cells |= bit(place);
    if (cover->purpose == FOR_LENGTHS && position + place >= cover->positions - order->stride)
        window->open |= bit(place);
    for (int side = 0; side < SIDES; side++) {
        const Cell neighbour = wrapped(&order->board, beside(cell, side));
        if (!is_open(&order->board, neighbour) || position_of(order, neighbour) < position)
            continue;
        const int64_t other = position_of(order, neighbour) - position;
        const int64_t apart = other > place ? other - place : place - other;
        const bool is_itself =
            order->group == IDENTITY || is_same_cell(cell_at(order, position + other), neighbour);
        if (other >= 64 || !is_itself || (apart != window->across && apart != window->along))
            window->open |= bit(place);
        else if (apart == window->across)
            window->linked |= bit(other < place ? (int)other : place);
    }
}

static Window window_at(const Cover *cover, int64_t position)
{
    const Order *const order = &cover->order;
    const int stride = (int)order->stride;
    Window window = {.across = order->slope == 0 ? 1 : stride + order->slope};
    window.along = order->is_folded ? 2 * stride : stride;
    for (int place = 0; place < 64; place++)
        link_cell(cover, position, place, &window);
    return window;
}

/* Along a plain rectangle, each line is like the first until the end comes into sight. */
static int64_t model_for(const Cover *cover, int64_t position)
{
    const Order *const order = &cover->order;
    const int64_t sight = cover->profile_bits + 64 + order->stride;
    const bool repeats =
        !order->board.cells && order->group == IDENTITY && order->slope == 0 && !order->is_folded;
    return repeats && position + sight < cover->positions ? position % order->stride : position;
}

/* A move ends where a line does, as the mirror and the counts by length need every state there. */
bool load_site(const Cover *cover, int64_t position, Site *site)
{
    const Order *const order = &cover->order;
    const int64_t model = model_for(cover, position);
    if (site->ways && site->model == model)
        return false;
    site->model = model;
    add_ways(cover, position, site);
    const uint64_t line_left = (uint64_t)(order->stride - position % order->stride);
    const int farthest = (int)smaller(smaller(line_left, (uint64_t)cover->profile_bits), RING / 2);
    site->stop = bit(farthest);
    site->no_cells = 0;
    for (int place = 0; place < farthest; place++)
        if (!is_open(&order->board, cell_at(order, position + place)))
            site->no_cells |= bit(place);
    if (cover->seeks_tiny_pockets)
        site->window = window_at(cover, position);
    return true;
}

void release_site(Site *site)
{
    release(site->ways);
    release(site->changes);
}
