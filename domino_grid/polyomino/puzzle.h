/* One set of tilings, which a method counts or finds, and what is known before it starts. */
#ifndef PUZZLE_H
#define PUZZLE_H
#include "board.h"
#include "pieces.h"

typedef struct {
    Board board;
    const Pieces *pieces;
    Motions group;     /* a tiling has to be its own image under these */
    uint64_t gaps;     /* so many cells stay empty */
    bool seeks_fewest; /* the gaps are only a bound, and the tilings with the fewest count */
    uint64_t modulus;  /* 0 for the exact count */
} Puzzle;

/* A shape that is wider or taller than the board has no say. */
typedef struct {
    uint64_t area;       /* the cells to cover, or UNLIMITED if they are more */
    uint64_t exact_area; /* what the pieces with an exact number of copies cover */
    uint64_t supply;     /* the most that the others can cover, or UNLIMITED */
    uint64_t free_unit;  /* the greatest common divisor of the others' sizes, or 0 */
    int unit, smallest;  /* that of all the sizes, and the least of them */
    uint64_t imbalance;  /* the colours of a chessboard force so many cells to stay empty */
    bool lacks_piece;    /* one that has to be laid does not fit */
    bool are_connected;
} Survey;

bool can_be_laid(const Puzzle *puzzle, const Pose *pose);
Survey survey_of(const Puzzle *puzzle);

/* The fewest gaps, from this many up, that the areas and the colours allow, or UNLIMITED. */
uint64_t gaps_allowed(const Puzzle *puzzle, uint64_t from);

/* The motions that take the board to itself, and the pieces with their limits to the pieces. */
Motions symmetries_of(const Puzzle *puzzle);

#endif
