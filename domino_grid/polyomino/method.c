#include "method.h"
#include "dense.h"
#include "determinant.h"
#include "far_term.h"
#include "forecast.h"
#include "message.h"
#include "modular.h"

/* Past the determinant's limit, dominoes are still swept up to this frontier. */
enum { MAX_DOMINO_FRONTIER = 24 };

/* A board that allows the recurrence no more states than this is short enough to sweep. */
enum { FEW_STATES = 16 };

static bool is_plain(const Puzzle *puzzle)
{
    return puzzle->group == IDENTITY && puzzle->gaps == 0 && !has_limits(puzzle->pieces);
}

/* Two poses of two neighbouring cells each are the domino, lying and standing. */
static bool is_flat_dominoes(const Puzzle *puzzle)
{
    const Pieces *const pieces = puzzle->pieces;
    bool are_dominoes = pieces->pose_count == 2;
    for (int i = 0; i < pieces->pose_count && are_dominoes; i++)
        are_dominoes = pieces->poses[i].shape.size == 2 && is_connected(&pieces->poses[i].shape);
    return are_dominoes && is_plain(puzzle) && !is_joined(&puzzle->board);
}

static void refuse_dominoes(const Board *board)
{
    FAIL("dominoes on a board more than %d wide may cover at most %d cells%s", MAX_DOMINO_FRONTIER,
         MAX_DETERMINANT, board->cells ? "" : "; domino_huge counts larger rectangles");
}

/* For each cell, a sweep takes about 2^frontier steps, times the digits if they are exact. The
 * determinant takes some hundred for each of its primes, which are as many as the area over 54. */
static bool is_determinant_best(const Puzzle *puzzle, const Order *order)
{
    const uint64_t area = survey_of(puzzle).area;
    if (!is_flat_dominoes(puzzle) || area > MAX_DETERMINANT)
        return false;
    return order->frontier >= (puzzle->modulus == 0 ? 12 : 3 + bit_length(area));
}

/* The recurrence needs up to two lines for each state, and is worth a try if the board is well
 * longer. For a modulus that is not prime it needs exact terms too, whose digits add up. */
static uint64_t most_edge_states(const Puzzle *puzzle)
{
    const uint64_t length = (uint64_t)length_of(&puzzle->board);
    if (puzzle->board.cells || !is_plain(puzzle) || puzzle->seeks_fewest ||
        puzzle->modulus > INT32_MAX || joins_length(&puzzle->board, is_wide(&puzzle->board)))
        return 0;
    if (length > MAX_SWEPT)
        return puzzle->modulus != 0 ? MAX_EDGE_STATES : 0;
    if (is_prime(puzzle->modulus))
        return smaller(length / 2, MAX_EDGE_STATES);
    return smaller(length / 8, puzzle->modulus == 0 ? MAX_EDGE_STATES : 1000);
}

/* The count does not exist if the recurrence is not to be had. */
static Count count_by_recurrence(const Puzzle *puzzle)
{
    const Board *const board = &puzzle->board;
    const uint64_t most_states = most_edge_states(puzzle);
    if (most_states == 0 && length_of(board) > MAX_SWEPT)
        FAIL("a board longer than %d needs a modulus, and takes no limit on a piece, no symmetry "
             "and no joined length",
             MAX_SWEPT);
    if (most_states < FEW_STATES)
        return (Count){0};
    Recurrence recurrence = find_recurrence(puzzle, is_wide(board), most_states);
    Count count = {.exists = recurrence.order > 0};
    if (count.exists)
        count.tilings = far_term(&recurrence, (uint64_t)length_of(board));
    else if (length_of(board) > MAX_SWEPT)
        FAIL("a board longer than %d may have at most %d states between two rows%s", MAX_SWEPT,
             MAX_EDGE_STATES, is_flat_dominoes(puzzle) ? "; domino_huge counts wider ones" : "");
    release_recurrence(&recurrence);
    return count;
}

void check_size(const Cover *cover)
{
    const Puzzle *const puzzle = &cover->puzzle;
    if (is_flat_dominoes(puzzle) && cover->order.frontier > MAX_DOMINO_FRONTIER)
        refuse_dominoes(&puzzle->board);
    refuse_if_too_large(puzzle);
}

/* The piles show whether most profiles occur, at little cost. The array then starts afresh. It
 * cannot tell a count of 0 from a multiple of the modulus, as a packing has to. */
static Count count_by_sweep(const Puzzle *puzzle, Order order)
{
    Sweep sweep = start_sweep(cover_of(puzzle, order, FOR_COUNT), check_size);
    const int64_t end = sweep.cover.positions;
    const uint64_t dense = puzzle->seeks_fewest ? UNLIMITED : states_for_array(&sweep.cover);
    const bool is_done = sweep_to(&sweep, end, dense);
    const Count count =
        is_done ? count_so_far(&sweep) : (Count){true, 0, count_in_array(&sweep.cover)};
    end_sweep(&sweep);
    return count;
}

Count count_tilings(const Puzzle *puzzle)
{
    const Board *const board = &puzzle->board;
    if (gaps_allowed(puzzle, puzzle->seeks_fewest ? 0 : puzzle->gaps) > puzzle->gaps)
        return (Count){0};
    if (width_of(board) == 0)
        return (Count){true, 0, number_of(puzzle->modulus != 1)};
    if (is_flat_dominoes(puzzle) && !board->cells && width_of(board) > MAX_DOMINO_FRONTIER &&
        survey_of(puzzle).area > MAX_DETERMINANT)
        refuse_dominoes(board);

    Count count = count_by_recurrence(puzzle);
    if (count.exists)
        return count;
    const Order order = best_order(puzzle, true);
    if (!is_determinant_best(puzzle, &order))
        return count_by_sweep(puzzle, order);
    count.tilings = count_by_determinant(board);
    count.exists = count.tilings.size > 0;
    reduce(&count.tilings, puzzle->modulus);
    return count;
}

/* A few lengths of a very long board are sooner counted one by one, from the recurrence. So are
 * dominoes that are wide enough for a determinant at each length to take less than the sweep. */
bool is_one_sweep_best(const Puzzle *puzzle, int64_t lengths)
{
    const Board *const board = &puzzle->board;
    if (lengths < 2 || (most_edge_states(puzzle) > 0 && lengths <= length_of(board) / 10000))
        return false;
    if (!is_flat_dominoes(puzzle))
        return true;
    const uint64_t steps = puzzle->modulus == 0 ? 150 : survey_of(puzzle).area / 2;
    return width_of(board) <= MAX_DOMINO_FRONTIER &&
           bit((int)width_of(board)) <= steps * (uint64_t)lengths;
}
