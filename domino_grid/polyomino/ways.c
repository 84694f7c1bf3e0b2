#include "ways.h"
#include "memory.h"
#include <string.h>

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

/* A way counts once more for each time that it is listed. */
static void repeat_last_way(const Cover *cover, Site *site)
{
    uint64_t *const change = blank_change(cover, site);
    copy_words(change, change - cover->keys.words, cover->keys.words);
    add_way(site, site->ways[site->count - 1]);
}

typedef struct {
    bool fits;
    Shape cells;
    int distances[MAX_PIECE]; /* from the position to each cell */
} Placement;

/* It does not fit if a cell is not open, or comes before the position, or is covered twice by
 * going round the board. */
static void place(const Cover *cover, Way way, Cell on, int64_t position, Placement *placement)
{
    const Board *const board = &cover->puzzle.board;
    const Shape *const shape = &cover->puzzle.pieces->poses[way.pose].shape;
    placement->fits = false;
    placement->cells.size = 0;
    for (int i = 0; i < shape->size; i++) {
        const Cell cell = wrapped(board, laid_cell(shape, way.anchor, on, i));
        if (!is_open(board, cell) || (is_joined(board) && has_cell(&placement->cells, cell)))
            return;
        placement->distances[i] = (int)(position_of(&cover->order, cell) - position);
        if (placement->distances[i] < 0)
            return;
        add_cell(&placement->cells, cell);
    }
    placement->fits = true;
}

/* False if that passes a limit. */
static bool count_piece(const Cover *cover, int number, uint64_t *change)
{
    const Piece piece = cover->puzzle.pieces->list[number];
    const uint64_t spare = piece.limit.least > 0 ? 0 : (uint64_t)piece.size;
    const bool has_copy = add_to_tally(change, cover->keys.copies[number], 1);
    const bool has_room = add_to_tally(change, cover->keys.spare, spare);
    return has_copy && has_room;
}

/* Counts a placement's other images under the group. Each has to be the placement itself, or else
 * a piece that lies clear of it. Two images are then the same just if their first cells are. */
static bool count_images(const Cover *cover, const Shape *laid, uint64_t *change)
{
    Shape first_cells = {0};
    bool are_allowed = true;
    for (int motion = 1; motion < MOTIONS && are_allowed; motion++) {
        if (!has_motion(cover->puzzle.group, motion))
            continue;
        Cell first = {INT32_MAX, INT32_MAX};
        int shared = 0;
        for (int i = 0; i < laid->size; i++) {
            const Cell cell = image_on(&cover->puzzle.board, laid->cells[i], motion);
            shared += has_cell(laid, cell);
            first = is_before(cell, first) ? cell : first;
        }
        if (shared == laid->size || has_cell(&first_cells, first))
            continue;
        const int piece = shared == 0 ? piece_with(cover->puzzle.pieces, laid, motion) : NONE;
        if (piece == NONE)
            return false;
        add_cell(&first_cells, first);
        are_allowed = count_piece(cover, piece, change);
    }
    return are_allowed;
}

static void add_placement(const Cover *cover, Way way, const Placement *placement, Site *site)
{
    const Shape *const laid = &placement->cells;
    const int piece = cover->puzzle.pieces->poses[way.pose].piece;
    const int weight =
        piece == cover->hold.piece ? weight_of(&cover->hold, &cover->order, laid) : 1;
    uint64_t *const change = blank_change(cover, site);
    bool is_allowed = count_piece(cover, piece, change);
    if (cover->puzzle.group != IDENTITY)
        is_allowed &= count_images(cover, laid, change);
    if (!is_allowed || weight == 0)
        return;
    for (int i = 0; i < laid->size; i++)
        change[placement->distances[i] / 64] |= bit(placement->distances[i] % 64);
    add_way(site, way);
    for (int i = 1; i < weight; i++)
        repeat_last_way(cover, site);
}

/* Under a group, a cell's whole orbit stays empty. */
static void add_gap(const Cover *cover, Cell cell, Site *site)
{
    Shape orbit = {0};
    for (int motion = 0; motion < MOTIONS; motion++) {
        const Cell image = image_on(&cover->puzzle.board, cell, motion);
        if (has_motion(cover->puzzle.group, motion) && !has_cell(&orbit, image))
            add_cell(&orbit, image);
    }
    uint64_t *const change = blank_change(cover, site);
    const bool has_gaps = add_to_tally(change, cover->keys.gaps, (uint64_t)orbit.size);
    const bool has_room = add_to_tally(change, cover->keys.spare, (uint64_t)orbit.size);
    change[0] |= 1;
    if (has_gaps && has_room)
        add_way(site, (Way){GAP, 0});
}

/* Of an orbit of placements, exactly one covers the position's own cell. So each is met once. */
void find_ways(const Cover *cover, int64_t position, Site *site)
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
        for (Way way = {pose, first}; way.anchor < end; way.anchor++) {
            Placement placement;
            place(cover, way, cell, position, &placement);
            if (placement.fits)
                add_placement(cover, way, &placement, site);
        }
    }
    if (cover->puzzle.gaps > 0)
        add_gap(cover, cell, site);
}
