#include "lengths.h"
#include "counts.h"
#include "method.h"

/* A sweep along the length serves where a board's first lines are tiled just as a shorter board is.
 * A board that is shorter than it is wide is better swept the other way, by itself. */
Lengths start_lengths(const Question *question)
{
    const Board *const board = &question->board;
    const int64_t width = question->varies_cols ? board->rows : board->cols;
    const int64_t from = question->first_length > width ? question->first_length : width;
    const int64_t to = question->last_length < MAX_SWEPT ? question->last_length : MAX_SWEPT;
    const Puzzle longest = puzzle_of(question, with_length(*board, question->varies_cols, to));
    const bool is_plain = !question->packs && !has_symmetry_words(question) &&
                          !joins_length(board, question->varies_cols);
    const bool is_swept = is_plain && is_one_sweep_best(&longest, to - from + 1);
    return (Lengths){question, longest, from, .swept_to = is_swept ? to : NONE};
}

void end_lengths(Lengths *lengths)
{
    if (lengths->has_sweep)
        end_sweep(&lengths->sweep);
}

Count count_at_length(Lengths *lengths, int64_t length)
{
    const Question *const question = lengths->question;
    const Board board = with_length(question->board, question->varies_cols, length);
    if (length < lengths->swept_from || length > lengths->swept_to)
        return count_answer(question, board);
    const Puzzle puzzle = puzzle_of(question, board);
    if (gaps_allowed(&puzzle, 0) != 0)
        return (Count){0};
    if (!lengths->has_sweep) {
        const Order order = straight_order(&lengths->longest, question->varies_cols);
        lengths->sweep = start_sweep(cover_of(&lengths->longest, order, FOR_LENGTHS), check_size);
        lengths->has_sweep = true;
    }
    sweep_to(&lengths->sweep, length * lengths->sweep.cover.order.stride, UNLIMITED);
    return count_so_far(&lengths->sweep);
}
