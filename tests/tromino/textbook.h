/* The closed form in pieces, for the mistakes to misuse. */
#include "driver.h"

static inline Hole only_candidate(Case v)
{
    const int64_t last = (INT64_C(1) << v.k) - 1;
    return (Hole){(last + v.a + v.b - v.c - v.d) / 2, (last + v.a + v.c - v.b - v.d) / 2};
}

static inline bool total_fits(Case v)
{
    return v.a + v.b + v.c + v.d == (INT64_C(1) << 2 * v.k) / 3;
}

static inline bool on_board(Case v, Hole hole)
{
    return hole.x >= 0 && hole.y >= 0 && (hole.x | hole.y) >> v.k == 0;
}

static inline bool diagonal_fits(Case v, Hole hole)
{
    return v.a + v.d - v.b - v.c == ((hole.x + hole.y) % 2 ? -1 : 1);
}

static inline Hole solve(Case v)
{
    const Hole hole = only_candidate(v);
    return total_fits(v) && on_board(v, hole) && diagonal_fits(v, hole) ? hole : NO_HOLE;
}
