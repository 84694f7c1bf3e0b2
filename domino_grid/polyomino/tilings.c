#include "tilings.h"
#include "beam.h"
#include "counts.h"
#include "memory.h"
#include "message.h"

enum { QUICK_TRY = 64 }; /* states */

static Cover cover_for_pictures(const Puzzle *puzzle)
{
    if (puzzle->board.rows > MAX_DRAWN / puzzle->board.cols)
        FAIL("a board to show may have at most %d cells", MAX_DRAWN);
    return cover_of(puzzle, best_order(puzzle, false), FOR_PICTURES);
}

static Picture try_beam(const Puzzle *puzzle, uint64_t most_states)
{
    Cover cover = cover_for_pictures(puzzle);
    const Picture picture = find_tiling(&cover, most_states);
    release_cover(&cover);
    return picture;
}

/* It has to differ from its images under the first motions, and come first among those under the
 * second. */
static bool is_wanted(const Picture *picture, Motions asymmetric, Motions alike)
{
    for (int motion = 1; motion < MOTIONS; motion++) {
        if (!has_motion(asymmetric | alike, motion))
            continue;
        const int order = compare_with_image(picture, motion);
        if (has_motion(asymmetric, motion) ? order == 0 : order > 0)
            return false;
    }
    return true;
}

/* The gaps in each tiling that the question asks for, or UNLIMITED if it plainly has none. A
 * packing that is as full as the areas allow needs no count to show that it is the fullest. */
static uint64_t gaps_of(const Question *question)
{
    Puzzle puzzle = puzzle_of(question, question->board);
    puzzle.gaps = gaps_allowed(&puzzle, 0);
    if (puzzle.gaps == UNLIMITED || (question->asymmetric & puzzle.group))
        return UNLIMITED;
    if (!question->packs)
        return puzzle.gaps == 0 ? 0 : UNLIMITED;
    const Picture picture = try_beam(&puzzle, QUICK_TRY);
    const bool is_found = picture.cells && is_wanted(&picture, question->asymmetric, 0);
    release(picture.cells);
    if (is_found)
        return puzzle.gaps;
    Count count = count_answer(question, question->board);
    release_number(&count.tilings);
    return count.exists ? count.gaps : UNLIMITED;
}

static Picture next_wanted(Search *search, Motions asymmetric, Motions alike)
{
    Picture picture = next_tiling(search);
    while (picture.cells && !is_wanted(&picture, asymmetric, alike)) {
        release(picture.cells);
        picture = next_tiling(search);
    }
    return picture;
}

Picture any_tiling(const Question *question)
{
    Puzzle puzzle = puzzle_of(question, question->board);
    puzzle.gaps = gaps_of(question);
    if (puzzle.gaps == UNLIMITED)
        return (Picture){0};
    Picture picture = try_beam(&puzzle, UNLIMITED);
    if (!picture.cells || is_wanted(&picture, question->asymmetric, 0))
        return picture;
    release(picture.cells);
    Cover cover = cover_for_pictures(&puzzle);
    Search search = start_search(&cover);
    picture = next_wanted(&search, question->asymmetric, 0);
    end_search(&search);
    release_cover(&cover);
    return picture;
}

uint64_t list_tilings(const Question *question, bool (*take)(const Picture *, uint64_t number))
{
    Puzzle puzzle = puzzle_of(question, question->board);
    puzzle.gaps = gaps_of(question);
    if (puzzle.gaps == UNLIMITED)
        return 0;
    Cover cover = cover_for_pictures(&puzzle);
    const Motions alike = question->is_distinct ? symmetries_of(&puzzle) : 0;
    Search search = start_search(&cover);
    uint64_t count = 0;
    for (bool goes_on = true; goes_on;) {
        const Picture picture = next_wanted(&search, question->asymmetric, alike);
        if (!picture.cells)
            break;
        count++;
        goes_on = take(&picture, count);
        release(picture.cells);
    }
    end_search(&search);
    release_cover(&cover);
    return count;
}
