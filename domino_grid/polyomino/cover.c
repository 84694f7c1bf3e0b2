#include "cover.h"
#include "memory.h"
#include "message.h"
#include "ways.h"
#include <inttypes.h>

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

/* Gives NONE if the held piece has no place at all. */
static int64_t find_deadline(const Cover *cover)
{
    const Pose *const poses = cover->puzzle.pieces->poses;
    Site site = {0};
    int64_t deadline = NONE;
    for (int64_t position = cover->positions - 1; position >= 0 && deadline == NONE; position--) {
        find_ways(cover, position, &site);
        for (int way = 0; way < site.count; way++)
            if (site.ways[way].pose >= 0 && poses[site.ways[way].pose].piece == cover->hold.piece)
                deadline = position;
    }
    release_site(&site);
    return deadline;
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
    cover.hold.piece = NONE;
    if (purpose == FOR_COUNT && is_linear(&order))
        cover.hold = hold_for(puzzle, cover.merges_mirrors ? mirror_of(&order) : 0);
    cover.deadline = cover.hold.piece == NONE ? cover.positions : find_deadline(&cover);
    return cover;
}

void release_cover(Cover *cover)
{
    release_key_plan(&cover->keys);
    release(cover->anchors);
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
    const bool repeats = !order->board.cells && order->group == IDENTITY && order->slope == 0 &&
                         !order->is_folded && cover->hold.piece == NONE;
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
    find_ways(cover, position, site);
    site->is_late = position > cover->deadline;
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
