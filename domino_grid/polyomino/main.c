/* The tilings of any board by any pieces. README.md has the words, and methods.md the way from
 * file to file, with the proofs.
 * Tested: against plain enumeration, published counts, identities and our other programs.
 * Build:  cc -O2 *.c -o polyomino [-DMEMORY_MB=2048] */
#include "counts.h"
#include "lengths.h"
#include "memory.h"
#include "message.h"
#include "print.h"
#include "tilings.h"
#include <signal.h>
#include <stdio.h>
#include <string.h>

static const char usage[] =
    "usage: polyomino < input\n"
    "Counts the tilings of each board, as in: board 6 10 pentominoes once\n"
    "  board H W, board HxW          a rectangle\n"
    "  board ROW ROW ...             a drawing in which each . is covered, and no #\n"
    "  board H A..B, board H n       every length from A to B; the counts' recurrence\n"
    "  cylinder, torus               left and right edges joined; top and bottom too\n"
    "  monominoes ... nonominoes     every shape of that size\n"
    "  I3 L3, I4 O4 T4 L4 J4 S4 Z4, F5 I5 L5 N5 P5 T5 U5 V5 W5 X5 Y5 Z5   one shape\n"
    "  piece ROW ROW ...             a shape drawn with # among .\n"
    "  once, times N, at-most N      after a shape or a set: how often each is used\n"
    "  one-sided, fixed              after a shape or a set: not flipped; nor turned\n"
    "  distinct                      tilings that are images of each other count once\n"
    "  symmetric S, asymmetric S     only those that are, or are not, their own image; S is\n"
    "                                left-right, top-bottom, half-turn, quarter-turn,\n"
    "                                diagonal or antidiagonal\n"
    "  pack                          the most cells that can be covered, and the ways\n"
    "  modulo M                      M is 1..2147483647; it allows a length of 10^18\n"
    "  show, list                    one tiling, or all, in place of the count\n"
    "Ctrl-D ends typed input.\n";

/* Takes over the count. */
static void print_for(const Question *question, Board board, Count count)
{
    const Puzzle puzzle = puzzle_of(question, board);
    if (question->packs)
        print_packing(&count, survey_of(&puzzle).area);
    else
        print_count(&count);
    release_number(&count.tilings);
}

static void answer_range(const Question *question)
{
    Lengths lengths = start_lengths(question);
    for (int64_t length = question->first_length; length <= question->last_length; length++) {
        const Count count = count_at_length(&lengths, length);
        print_length(length);
        print_for(question, with_length(question->board, question->varies_cols, length), count);
        flush_output();
    }
    end_lengths(&lengths);
}

static void answer_recurrence(const Question *question)
{
    const Puzzle puzzle = puzzle_of(question, question->board);
    Recurrence recurrence = find_recurrence(&puzzle, question->varies_cols, MAX_EDGE_STATES);
    if (recurrence.order == 0)
        FAIL("a recurrence may have at most %d states between two rows", MAX_EDGE_STATES);
    print_recurrence(&recurrence);
    release_recurrence(&recurrence);
}

static void answer(const Question *question)
{
    if (question->output == SHOW) {
        const Picture picture = any_tiling(question);
        print_picture(&picture);
        release(picture.cells);
    } else if (question->output == LIST) {
        const uint64_t listed = list_tilings(question, print_listed);
        if (listed == 0)
            print_picture(&(Picture){0});
    } else if (question->extent == RANGE) {
        answer_range(question);
    } else if (question->extent == ANY_LENGTH) {
        answer_recurrence(question);
    } else {
        print_for(question, question->board, count_answer(question, question->board));
    }
    print_end();
}

int main(int argc, char **argv)
{
    if (argc > 1) {
        const bool is_asked = strcmp(argv[1], "-h") == 0 || strcmp(argv[1], "--help") == 0;
        fputs(usage, is_asked ? stdout : stderr);
        flush_output();
        return is_asked ? 0 : 2;
    }
#ifdef SIGPIPE /* A list ends quietly when its reader does, even if our caller ignores the signal. \
                */
    signal(SIGPIPE, SIG_DFL);
#endif
    Reader reader = start_reading();
    do {
        Question question = read_question(&reader);
        answer(&question);
        release_question(&question);
    } while (*reader.word != '\0');
    release(reader.word);
    return 0;
}
