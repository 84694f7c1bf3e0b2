/* The count that a question asks for, from those of one or more puzzles. */
#ifndef COUNTS_H
#define COUNTS_H
#include "question.h"
#include "sweep.h"

/* With no gaps, and with the symmetries that every tiling has to have. */
Puzzle puzzle_of(const Question *question, Board board);

Count count_answer(const Question *question, Board board);

#endif
