/* Every tiling, one by one, by backtracking. */
#ifndef SEARCH_H
#define SEARCH_H
#include "picture.h"

typedef struct {
    int64_t position;
    int next_way;
    bool has_tiling; /* one was found from here */
} Frame;

typedef struct {
    const Cover *cover;
    size_t depth;
    Frame *frames;
    uint64_t *keys; /* of each frame */
    Step *steps;    /* the one that each frame is trying */
    Site *sites;    /* the latest, by position */

    /* Some of the states that led nowhere: each is its position plus 1, and its key. */
    uint64_t *dead_ends;
    int dead_end_bits;
    uint64_t dead_ends_met, steps_taken;
} Search;

Search start_search(const Cover *cover);
void end_search(Search *search);

/* The picture is empty after the last. */
Picture next_tiling(Search *search);

#endif
