/* Lays the tiles for every hole, and counts them by their shapes. K is at most 6. */
#include "driver.h"
#include "trominoes.h"

static Hole answer(Case v)
{
    static uint64_t counts[MAX_SIDE * MAX_SIDE][4];
    static int counted_k;
    const int side = 1 << v.k;
    for (int hole = 0; hole < side * side && counted_k != v.k; hole++) {
        Board board;
        lay_trominoes(&board, v.k, hole / side, hole % side);
        count_kinds(&board, counts[hole]);
    }
    counted_k = v.k;
    for (int hole = 0; hole < side * side; hole++)
        if (counts[hole][0] == (uint64_t)v.a && counts[hole][1] == (uint64_t)v.b &&
            counts[hole][2] == (uint64_t)v.c && counts[hole][3] == (uint64_t)v.d)
            return (Hole){hole / side, hole % side};
    return NO_HOLE;
}
