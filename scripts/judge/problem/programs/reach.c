#include "reach.h"

#include "../../base/files.h"

/* An input of the same size may well be easier, so that is given up only after a few misses. */
enum { FEW_MISSES = 3, LONGEST_NUMBER = 20 };

Extent extent_of(const char *path)
{
    const Bytes text = read_bytes(path);
    Extent extent = {0};
    for (const char *word = text.at; *word; word += strspn(word, " \t\r\n")) {
        const size_t length = strcspn(word, " \t\r\n");
        const bool is_number = length <= LONGEST_NUMBER && strspn(word, "+-.0123456789") == length;
        double value = 0;
        for (size_t i = strspn(word, "+-"); is_number && i < length && word[i] != '.'; i++)
            value = 10 * value + (word[i] - '0');
        extent.length += is_number ? length > 0 : (int64_t)length;
        extent.largest = value > extent.largest ? value : extent.largest;
        word += length;
    }
    free(text.at);
    return extent;
}

void note_answer(Reach *reach, Extent extent)
{
    APPEND(&reach->answered, extent);
}

/* If it has coped with numbers as large in a shorter input, the length is to blame, and the other
 * way round. If the answers so far show both, or neither, it takes the two together. */
void note_miss(Reach *reach, Extent extent)
{
    bool copes_with_numbers = false, copes_with_length = false;
    for (int i = 0; i < reach->answered.count; i++) {
        const Extent easy = reach->answered.at[i];
        const bool has_large_numbers = easy.largest >= extent.largest / 2;
        copes_with_numbers |= easy.length < extent.length && has_large_numbers;
        copes_with_length |= easy.length >= extent.length && !has_large_numbers;
    }
    Miss miss = {extent, {extent.length, extent.largest / 2}};
    if (copes_with_numbers && !copes_with_length)
        miss.from.largest = 0;
    if (copes_with_length && !copes_with_numbers)
        miss.from.length = 0;
    APPEND(&reach->misses, miss);
}

/* The largest of many random numbers varies a little, which makes no input larger. */
bool is_past(const Reach *reach, Extent extent)
{
    for (int i = 0; i < reach->misses.count; i++) {
        const Miss miss = reach->misses.at[i];
        const bool is_larger =
            extent.length > miss.failed.length || extent.largest > 1.03 * miss.failed.largest;
        if (extent.length >= miss.from.length && extent.largest >= miss.from.largest &&
            (is_larger || i >= FEW_MISSES))
            return true;
    }
    return false;
}
