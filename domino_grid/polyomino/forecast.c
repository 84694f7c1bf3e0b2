#include "forecast.h"
#include "message.h"
#include "sweep.h"

/* Small boards overstate how fast the states of large pieces grow, so no more than this factor for
 * each cell of width is believed. */
enum { MAX_GROWTH = 6 };

/* A rectangle that the board holds: itself, or a drawing's largest open square. */
static Board room_in(Board board)
{
    if (!board.cells)
        return board;
    uint64_t *const sides = allocate((size_t)board.cols + 1, sizeof(uint64_t));
    uint64_t best = 0;
    for (int row = 0; row < board.rows; row++) {
        uint64_t above_left = 0;
        for (int col = 0; col < board.cols; col++) {
            const uint64_t above = sides[col + 1];
            const uint64_t side = smaller(smaller(above, above_left), sides[col]) + 1;
            sides[col + 1] = is_open(&board, (Cell){row, col}) ? side : 0;
            best = larger(best, sides[col + 1]);
            above_left = above;
        }
    }
    release(sides);
    return (Board){.rows = (int64_t)best, .cols = (int64_t)best};
}

/* A limit that binds within a line or so stops the growth, and so does an exact piece, which leaves
 * the others only so much room. */
static bool grows_freely(const Pieces *pieces, int64_t width)
{
    for (int i = 0; i < pieces->count; i++)
        if (pieces->list[i].limit.least > 0 || pieces->list[i].limit.most < (uint64_t)width)
            return false;
    return true;
}

/* The largest pile on a board of this width, or 0 if that is too large to try. A square stays one.
 * Its end is left open, since its area may not suit the pieces. */
static uint64_t largest_pile_at(Puzzle puzzle, int64_t width)
{
    const Board room = puzzle.board;
    const int64_t excess = length_of(&room) - width_of(&room);
    const int64_t length = width + (excess < width ? excess : width);
    puzzle.board = with_length(with_length(room, is_wide(&room), length), !is_wide(&room), width);
    Sweep sweep = start_sweep(cover_of(&puzzle, best_order(&puzzle, true), FOR_LENGTHS), NULL);
    sweep.large_from = bytes_held() + LARGE_SWEEP / 4;
    const bool is_done = sweep_to(&sweep, sweep.cover.positions, UNLIMITED);
    const uint64_t largest = is_done ? sweep.largest_pile : 0;
    end_sweep(&sweep);
    return largest;
}

/* The estimate errs low: it takes the lesser of the last two factors, and counts only one pile, at
 * the two words that each of its states needs at least. */
void refuse_if_too_large(const Puzzle *puzzle)
{
    enum { MAX_TRIED = 40 };
    const Puzzle room = {room_in(puzzle->board), puzzle->pieces, puzzle->group, .modulus = 2};
    const int64_t full_width = width_of(&room.board);
    if (!grows_freely(puzzle->pieces, full_width))
        return;
    double states = 1;
    double factors[2] = {1, 1};
    int64_t width = 1;
    for (; width < full_width && width < MAX_TRIED; width++) {
        const double next = (double)largest_pile_at(room, width + 1);
        if (next == 0)
            break;
        factors[width % 2] = next / states;
        states = next;
    }
    double growth = factors[0] < factors[1] ? factors[0] : factors[1];
    growth = growth < MAX_GROWTH ? growth : MAX_GROWTH;
    for (; width < full_width && states < (double)MEMORY_LIMIT; width++)
        states *= growth;
    if (states * SHORT_STATE * sizeof(uint64_t) > (double)MEMORY_LIMIT)
        FAIL("this needs more than the memory limit of %d MB (-DMEMORY_MB), as its states grow "
             "%.1f times with each cell of width",
             MEMORY_MB, growth);
}
