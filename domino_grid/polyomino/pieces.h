/* The pieces of a question. Each has up to eight shapes, and one limit for them all. */
#ifndef PIECES_H
#define PIECES_H
#include "shapes.h"

#define UNLIMITED UINT64_MAX

/* The least is either 0 or the most. */
typedef struct {
    uint64_t least, most;
} Limit;

typedef struct {
    int size;
    Limit limit;
    Motions motions;  /* what may be done to it */
    bool follows_set; /* its limit is that of the set that it came in */
} Piece;

/* A piece as it lies when it is turned and flipped in one way. */
typedef struct {
    Shape shape;
    int piece;
    int next; /* in its chain of the hash table */
} Pose;

enum { CHAIN_BITS = 10 };

typedef struct {
    Piece *list;
    Pose *poses;
    int count, pose_count;
    int *chains;
} Pieces;

Pieces no_pieces(void);
void release_pieces(Pieces *pieces);

/* These end the program if a shape is there already. */
void add_piece(Pieces *pieces, const Shape *shape, Piece piece);
void add_polyominoes(Pieces *pieces, Piece piece);

/* The piece that has this shape after this motion, or NONE. */
int piece_with(const Pieces *pieces, const Shape *shape, int motion);

bool has_limits(const Pieces *pieces);

/* Whether the motion takes each piece to one with the same limit. Where `in_place` is set, that
 * has to be the piece itself. Shapes with no limit are alike, whichever piece they belong to. */
bool keeps_pieces(const Pieces *pieces, int motion, bool in_place);

#endif
