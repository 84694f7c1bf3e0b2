#include "hold.h"

/* The piece has to be its own image. One with few poses, such as X5, leaves the fewest places. */
Hold hold_for(const Puzzle *puzzle, int partner)
{
    const Pieces *const pieces = puzzle->pieces;
    Hold hold = {NONE, has_limits(pieces) ? symmetries_of(puzzle) : IDENTITY, partner};
    int most_alike = 0;
    for (int i = 0; i < pieces->pose_count && hold.group != IDENTITY; i++) {
        const Pose *const pose = &pieces->poses[i];
        if (pieces->list[pose->piece].limit.least != 1)
            continue;
        const int alike = likeness_of(&pose->shape);
        bool is_own_image = true;
        for (int motion = 0; motion < MOTIONS; motion++)
            if (has_motion(hold.group, motion))
                is_own_image &= piece_with(pieces, &pose->shape, motion) == pose->piece;
        if (is_own_image && alike > most_alike) {
            hold.piece = pose->piece;
            most_alike = alike;
        }
    }
    return hold;
}

/* The positions of a place, from the first up. */
typedef struct {
    int size;
    int64_t positions[MAX_PIECE];
} Place;

static Place image_of(const Order *order, const Shape *laid, int motion)
{
    Place place = {.size = laid->size};
    for (int i = 0; i < laid->size; i++) {
        const int64_t position =
            position_of(order, image_on(&order->board, laid->cells[i], motion));
        int j = i;
        for (; j > 0 && position < place.positions[j - 1]; j--)
            place.positions[j] = place.positions[j - 1];
        place.positions[j] = position;
    }
    return place;
}

static int64_t compare_places(const Place *a, const Place *b)
{
    for (int i = 0; i < a->size; i++)
        if (a->positions[i] != b->positions[i])
            return a->positions[i] - b->positions[i];
    return 0;
}

/* The orbit has the group's size over the number of motions that keep the place. */
int weight_of(const Hold *hold, const Order *order, const Shape *laid)
{
    const Place own = image_of(order, laid, 0);
    const Place partner = image_of(order, laid, hold->partner);
    int keeping = 1;
    for (int motion = 1; motion < MOTIONS; motion++) {
        if (!has_motion(hold->group, motion))
            continue;
        const Place image = image_of(order, laid, motion);
        if (compare_places(&image, &own) < 0 && compare_places(&image, &partner) < 0)
            return 0;
        keeping += compare_places(&image, &own) == 0;
    }
    const int sharing = compare_places(&own, &partner) == 0 ? 1 : 2;
    return bit_count(hold->group) / keeping / sharing;
}
