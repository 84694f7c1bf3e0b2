/* The tilings that a question asks to see. */
#ifndef TILINGS_H
#define TILINGS_H
#include "question.h"
#include "search.h"

/* The picture is empty if there is no tiling. */
Picture any_tiling(const Question *question);

/* Hands each tiling to `take`, for as long as that gives true. Gives how many it handed over. */
uint64_t list_tilings(const Question *question, bool (*take)(const Picture *, uint64_t number));

#endif
