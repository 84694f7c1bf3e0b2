#include "pieces.h"
#include "memory.h"
#include "message.h"

enum { MAX_POSES = 16384 };

Pieces no_pieces(void)
{
    const Pieces pieces = {.chains = allocate(1 << CHAIN_BITS, sizeof(int))};
    for (int i = 0; i < 1 << CHAIN_BITS; i++)
        pieces.chains[i] = NONE;
    return pieces;
}

void release_pieces(Pieces *pieces)
{
    release(pieces->list);
    release(pieces->poses);
    release(pieces->chains);
}

static int *chain_of(const Pieces *pieces, const Shape *shape)
{
    uint64_t hash = 0;
    for (int i = 0; i < shape->size; i++)
        hash = (hash + (uint64_t)shape->cells[i].row * 31 + (uint64_t)shape->cells[i].col) * GOLDEN;
    return &pieces->chains[hash >> (64 - CHAIN_BITS)];
}

int piece_with(const Pieces *pieces, const Shape *shape, int motion)
{
    const Shape image = moved_shape(shape, motion);
    for (int i = *chain_of(pieces, &image); i != NONE; i = pieces->poses[i].next)
        if (is_same_shape(&pieces->poses[i].shape, &image))
            return pieces->poses[i].piece;
    return NONE;
}

static void add_pose(Pieces *pieces, Shape shape, int piece)
{
    if (pieces->pose_count == MAX_POSES)
        FAIL("the pieces may have at most %d shapes, turned and flipped", MAX_POSES);
    int *const chain = chain_of(pieces, &shape);
    pieces->poses = reserve(pieces->poses, (size_t)pieces->pose_count + 1, sizeof(Pose));
    pieces->poses[pieces->pose_count] = (Pose){shape, piece, *chain};
    *chain = pieces->pose_count;
    pieces->pose_count++;
}

void add_piece(Pieces *pieces, const Shape *shape, Piece piece)
{
    const int number = pieces->count;
    for (int motion = 0; motion < MOTIONS; motion++) {
        if (!has_motion(piece.motions, motion))
            continue;
        const int owner = piece_with(pieces, shape, motion);
        if (owner == NONE)
            add_pose(pieces, moved_shape(shape, motion), number);
        else if (owner != number)
            FAIL("a shape of %d cells is given twice, perhaps turned or flipped", shape->size);
    }
    pieces->list = reserve(pieces->list, (size_t)number + 1, sizeof(Piece));
    pieces->list[number] = piece;
    pieces->count++;
}

/* Redelmeier's search meets each polyomino once. It lists the cells that have come next to the
 * shape, and takes them in the order of that list. */
typedef struct {
    Piece piece;
    int first_piece; /* those before it came from earlier words */
    Shape shape, listed;
} Growth;

static void grow(Pieces *pieces, Growth *growth, int next)
{
    Shape *const shape = &growth->shape;
    Shape *const listed = &growth->listed;
    if (shape->size == growth->piece.size) {
        if (piece_with(pieces, shape, 0) < growth->first_piece)
            add_piece(pieces, shape, growth->piece);
        return;
    }
    const int listed_before = listed->size;
    for (int i = next; i < listed_before; i++) {
        for (int side = 0; side < SIDES; side++) {
            const Cell cell = beside(listed->cells[i], side);
            if (is_before(listed->cells[0], cell) && !has_cell(listed, cell))
                add_cell(listed, cell);
        }
        add_cell(shape, listed->cells[i]);
        grow(pieces, growth, i + 1);
        shape->size--;
        listed->size = listed_before;
    }
}

void add_polyominoes(Pieces *pieces, Piece piece)
{
    Growth growth = {.piece = piece, .first_piece = pieces->count, .listed.size = 1};
    growth.piece.follows_set = true;
    grow(pieces, &growth, 0);
}

bool has_limits(const Pieces *pieces)
{
    for (int i = 0; i < pieces->count; i++)
        if (pieces->list[i].limit.most != UNLIMITED)
            return true;
    return false;
}

/* The poses of a piece stand together. If each piece's all go to one piece, then no two pieces go
 * to the same one, as a motion only shuffles the poses. */
bool keeps_pieces(const Pieces *pieces, int motion, bool in_place)
{
    int last_image = NONE;
    for (int i = 0; i < pieces->pose_count; i++) {
        const int piece = pieces->poses[i].piece;
        const int image = piece_with(pieces, &pieces->poses[i].shape, motion);
        if (image == NONE)
            return false;
        const Limit limit = pieces->list[piece].limit;
        const Limit other = pieces->list[image].limit;
        if (limit.least != other.least || limit.most != other.most)
            return false;
        const bool is_split = i > 0 && pieces->poses[i - 1].piece == piece && image != last_image;
        if (limit.most != UNLIMITED && (is_split || (in_place && image != piece)))
            return false;
        last_image = image;
    }
    return true;
}
