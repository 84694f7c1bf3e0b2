#include "prune.h"

/* The empty cells that can be reached from the seeds. */
static inline uint64_t flood(const Window *window, uint64_t seeds, uint64_t empty)
{
    uint64_t before = 0;
    while (seeds != before) {
        before = seeds;
        seeds |= neighbours(window, seeds) & empty;
    }
    return seeds;
}

bool has_uneven_pocket(const Window *window, uint64_t profile, int unit)
{
    uint64_t empty = ~profile & window->cells;
    empty -= flood(window, empty & window->open, empty);
    while (empty != 0) {
        const uint64_t first_cell = empty & (0 - empty);
        const uint64_t pocket = flood(window, first_cell, empty);
        if (bit_count(pocket) % unit != 0)
            return true;
        empty -= pocket;
    }
    return false;
}

/* Where a line starts, nothing reaches into the profile's last line. So only whole lines count. */
Mirror mirror_for(int stride, int profile_bits)
{
    Mirror mirror = {0};
    uint64_t starts = 0;
    for (int first = 0; first + stride <= profile_bits; first += stride)
        starts |= bit(first);
    for (int length = stride; length > 1; length /= 2) {
        const int shift = length - length / 2;
        mirror.shifts[mirror.swaps] = shift;
        mirror.lower_halves[mirror.swaps] = starts * low_bits(length / 2);
        mirror.swaps++;
        starts |= starts << shift;
    }
    return mirror;
}
