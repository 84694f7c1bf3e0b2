/* The tilings of any board by any pieces. README.md has the words, and methods.md the way from
 * file to file, with the proofs.
 * Tested: against plain enumeration, published counts, identities and our other programs.
 * Build:  cc -O2 *.c -o polyomino [-DMEMORY_MB=2048] */
#include "counts.h"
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
    "  board H W, board ROW ROW ...  a rectangle, or a drawing in which each . is covered\n"
    "  monominoes ... octominoes     every shape of that size\n"
    "  I3 L3, I4 O4 T4 L4 S4, F5 I5 L5 N5 P5 T5 U5 V5 W5 X5 Y5 Z5   one shape\n"
    "  piece ROW ROW ...             a shape drawn with # among .\n"
    "  once, times N, at-most N      after a shape or a set: how often each is used\n"
    "  one-sided, fixed              after a shape or a set: not flipped; nor turned\n"
    "  modulo M                      M is 1..2147483647; a prime allows a length of 10^18\n"
    "  show                          one tiling in place of the count\n"
    "Ctrl-D ends typed input.\n";

static void answer_count(const Question *question, Board board)
{
    const Puzzle puzzle = puzzle_of(question, board);
    Count count = count_answer(question, board);
    if (question->packs)
        print_packing(&count, survey_of(&puzzle).area);
    else
        print_count(&count);
    release_number(&count.tilings);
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
    } else {
        answer_count(question, question->board);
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
