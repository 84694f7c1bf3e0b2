/* The tilings of any board by any pieces. README.md has the words, and methods.md the way from
 * file to file, with the proofs.
 * Tested: against plain enumeration, published counts, identities and our other programs.
 * Build:  cc -O2 *.c -o polyomino [-DMEMORY_MB=2048] */
#include "beam.h"
#include "memory.h"
#include "message.h"
#include "method.h"
#include "print.h"
#include "question.h"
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

static Picture any_tiling(const Puzzle *puzzle)
{
    if (gaps_allowed(puzzle, 0) != 0)
        return (Picture){0};
    if (puzzle->board.rows > MAX_DRAWN / puzzle->board.cols)
        FAIL("a board to show may have at most %d cells", MAX_DRAWN);
    Cover cover = cover_of(puzzle, best_order(puzzle, false), FOR_PICTURES);
    const Picture picture = find_tiling(&cover, UNLIMITED);
    release_cover(&cover);
    return picture;
}

static void answer(const Question *question)
{
    const Puzzle puzzle = {question->board, &question->pieces, IDENTITY, 0,
                           false,           question->modulus};
    if (question->output == SHOW) {
        const Picture picture = any_tiling(&puzzle);
        print_picture(&picture);
        release(picture.cells);
    } else {
        Count count = count_tilings(&puzzle);
        print_count(&count);
        release_number(&count.tilings);
    }
    if (FOR_DRAWING)
        putchar('\n');
}

int main(int argc, char **argv)
{
    if (argc > 1) {
        const bool is_asked = strcmp(argv[1], "-h") == 0 || strcmp(argv[1], "--help") == 0;
        fputs(usage, is_asked ? stdout : stderr);
        flush_output();
        return is_asked ? 0 : 2;
    }
    Reader reader = start_reading();
    do {
        Question question = read_question(&reader);
        answer(&question);
        flush_output();
        release_question(&question);
    } while (*reader.word != '\0');
    release(reader.word);
    return 0;
}
