#include "counts.h"
#include "message.h"
#include "method.h"
#include "symmetry.h"

Puzzle puzzle_of(const Question *question, Board board)
{
    return (Puzzle){.board = board,
                    .pieces = &question->pieces,
                    .group = group_of(question->symmetric),
                    .modulus = question->modulus};
}

/* A low bound on the gaps keeps the states few, so it starts at the least that may do, and takes
 * ever longer steps. */
static Count count_fullest(Puzzle puzzle)
{
    const Survey survey = survey_of(&puzzle);
    puzzle.seeks_fewest = true;
    puzzle.gaps = gaps_allowed(&puzzle, 0);
    if (puzzle.gaps == UNLIMITED)
        return (Count){0};
    const uint64_t spare = survey.area - survey.exact_area;
    for (uint64_t step = larger(survey.free_unit, 1);; step *= 2) {
        const Count count = count_tilings(&puzzle);
        if (count.exists || puzzle.gaps == spare)
            return count;
        puzzle.gaps = smaller(puzzle.gaps + step, spare);
    }
}

/* Takes over the count for the formula's first group, and counts the others with as many gaps. */
static Count evaluate(const Formula *formula, Puzzle puzzle, Count first)
{
    Count total = {first.exists, first.gaps, {0}};
    add_multiple(&total.tilings, &first.tilings, formula->weights[0]);
    release_number(&first.tilings);
    puzzle.gaps = first.gaps;
    for (int i = 1; i < formula->size && first.exists; i++) {
        puzzle.group = formula->groups[i];
        Count term = count_tilings(&puzzle);
        add_multiple(&total.tilings, &term.tilings, formula->weights[i]);
        release_number(&term.tilings);
    }
    reduce(&total.tilings, puzzle.modulus);
    divide(&total.tilings, formula->divisor);
    return total;
}

/* If all the fullest packings have a symmetry that is ruled out, emptier ones come into question.
 * Only an exact count can show that. */
static Count count_asymmetric_packings(const Formula *formula, Puzzle puzzle)
{
    const uint64_t modulus = puzzle.modulus;
    puzzle.modulus = 0;
    puzzle.seeks_fewest = true;
    Count count = evaluate(formula, puzzle, count_fullest(puzzle));
    puzzle.seeks_fewest = false;
    puzzle.gaps = count.exists ? gaps_allowed(&puzzle, count.gaps + 1) : UNLIMITED;
    while (count.tilings.size == 0 && puzzle.gaps != UNLIMITED) {
        release_number(&count.tilings);
        count = evaluate(formula, puzzle, count_tilings(&puzzle));
        puzzle.gaps = gaps_allowed(&puzzle, puzzle.gaps + 1);
    }
    count.exists = count.tilings.size > 0;
    reduce(&count.tilings, modulus);
    return count;
}

/* A sum modulo M times the divisor can be divided, whatever M is. */
Count count_answer(const Question *question, Board board)
{
    Puzzle puzzle = puzzle_of(question, board);
    const Formula formula = question->is_distinct
                                ? formula_for_classes(symmetries_of(&puzzle))
                                : formula_for_kind(question->symmetric, question->asymmetric);
    if (formula.weights[0] == 0)
        return (Count){0};
    puzzle.modulus *= (uint64_t)formula.divisor;
    if (!question->packs)
        return evaluate(&formula, puzzle, count_tilings(&puzzle));
    if (length_of(&board) > MAX_SWEPT)
        FAIL("a board to pack may be at most %d long", MAX_SWEPT);
    if (question->asymmetric != 0)
        return count_asymmetric_packings(&formula, puzzle);
    puzzle.seeks_fewest = true;
    return evaluate(&formula, puzzle, count_fullest(puzzle));
}
