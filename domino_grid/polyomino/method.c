#include "method.h"
#include "far_term.h"
#include "message.h"
#include "modular.h"

static Count count_by_sweep(const Puzzle *puzzle)
{
    Sweep sweep = start_sweep(cover_of(puzzle, best_order(puzzle, true), FOR_COUNT));
    sweep_to(&sweep, sweep.cover.positions, UNLIMITED);
    const Count count = count_so_far(&sweep);
    end_sweep(&sweep);
    return count;
}

Count count_tilings(const Puzzle *puzzle)
{
    const Board *const board = &puzzle->board;
    const uint64_t length = (uint64_t)length_of(board);
    if (gaps_allowed(puzzle, puzzle->seeks_fewest ? 0 : puzzle->gaps) > puzzle->gaps)
        return (Count){0};
    const bool recurs = !board->cells && !has_limits(puzzle->pieces) && puzzle->group == IDENTITY &&
                        !puzzle->seeks_fewest && puzzle->gaps == 0 &&
                        puzzle->modulus <= INT32_MAX && is_prime(puzzle->modulus);
    if (!recurs && length > MAX_SWEPT)
        FAIL("a board longer than %d needs a prime modulus, and no limit on any piece", MAX_SWEPT);
    if (!recurs)
        return count_by_sweep(puzzle);
    Recurrence recurrence =
        find_recurrence(puzzle, is_wide(board), smaller(length / 2, MAX_EDGE_STATES));
    if (recurrence.order == 0 && length > MAX_SWEPT)
        FAIL("a board longer than %d may have at most %d states between two rows", MAX_SWEPT,
             MAX_EDGE_STATES);
    const Count count = recurrence.order == 0 ? count_by_sweep(puzzle)
                                              : (Count){true, 0, far_term(&recurrence, length)};
    release_recurrence(&recurrence);
    return count;
}
