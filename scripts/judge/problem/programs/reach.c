#include "reach.h"

enum { FEW_MISSES = 3, LONGEST_NUMBER = 20 };

static void raise_to(double *most, double value)
{
    if (value > *most)
        *most = value;
}

/* The whole part of a number, less its sign; or -1 if the word is no number. */
static double magnitude_of(const char *word, size_t length)
{
    double value = 0;
    size_t i = word[0] == '-' || word[0] == '+';
    const size_t first_digit = i;
    for (; word[i] >= '0' && word[i] <= '9'; i++)
        value = 10 * value + (word[i] - '0');
    const bool is_whole = i == length && length <= LONGEST_NUMBER;
    return i > first_digit && (is_whole || word[i] == '.') ? value : -1;
}

Extent extent_of(const char *text, InputSizes sizes)
{
    Extent extent = {0};
    double line = 0;
    int numbers = 0;
    while (*text) {
        size_t length = 0;
        while ((unsigned char)text[length] > ' ')
            length++;
        const double number = magnitude_of(text, length);
        const double words = number < 0 ? (double)length : 1;
        extent.in[WORDS] += words;
        line += words;
        raise_to(&extent.in[LONGEST_LINE], line);
        if (number >= 0) {
            raise_to(&extent.in[LARGEST_NUMBER], number);
            extent.in[TOTAL] += number;
            if (FIRST_NUMBERS + numbers < SIZES)
                extent.in[FIRST_NUMBERS + numbers] = number;
            numbers++;
        }
        if (text[length] == '\n')
            line = 0;
        text += length + (text[length] != '\0');
    }
    for (int i = 0; i < sizes.count && SIZES + i < MEASURES; i++)
        raise_to(&extent.in[SIZES + i], (double)sizes.at[i].largest);
    return extent;
}

void note_answer(Reach *reach, Extent extent)
{
    APPEND(&reach->answered, extent);
    for (int i = 0; i < MEASURES; i++)
        raise_to(&reach->most.in[i], extent.in[i]);
}

void note_miss(Reach *reach, Extent extent)
{
    Miss miss = {.extent = extent};
    for (int i = 0; i < MEASURES; i++) {
        miss.is_record[i] = extent.in[i] > reach->most.in[i];
        miss.has_record |= miss.is_record[i];
    }
    APPEND(&reach->misses, miss);
}

bool is_inside(const Reach *reach, Extent extent)
{
    for (int i = 0; i < reach->answered.count; i++) {
        bool is_as_large = !is_past(reach, reach->answered.at[i]);
        for (int j = 0; j < MEASURES; j++)
            is_as_large &= reach->answered.at[i].in[j] >= extent.in[j];
        if (is_as_large)
            return true;
    }
    return false;
}

/* The measures in which a miss set a record are to blame for it. The edge lies between the largest
 * answered input and the miss, and the inputs in the upper half of that gap are given up. For
 * example, after answers up to n = 10 and a miss at n = 30, it is asked up to n = 20. */
static bool is_near_record(const Reach *reach, const Miss *miss, Extent extent)
{
    for (int i = 0; i < MEASURES; i++) {
        const double middle = (reach->most.in[i] + miss->extent.in[i]) / 2;
        if (miss->is_record[i] && extent.in[i] < miss->extent.in[i] && extent.in[i] <= middle)
            return false;
    }
    return true;
}

/* With no record to blame, an input has to be as long as the miss, with numbers about as large.
 * Another of the very same size may well be easier, so those are given up only after a few misses.
 * The largest of many random numbers varies by a little, which does not make an input larger. */
static bool is_like(Extent missed, Extent extent, bool gives_up_equal)
{
    const double words = extent.in[WORDS], number = extent.in[LARGEST_NUMBER];
    const bool is_larger = words > missed.in[WORDS] || number > 1.03 * missed.in[LARGEST_NUMBER];
    return words >= missed.in[WORDS] && number >= missed.in[LARGEST_NUMBER] / 2 &&
           (is_larger || gives_up_equal);
}

bool is_past(const Reach *reach, Extent extent)
{
    for (int i = 0; i < reach->misses.count; i++) {
        const Miss *const miss = &reach->misses.at[i];
        if (miss->has_record ? is_near_record(reach, miss, extent)
                             : is_like(miss->extent, extent, i >= FEW_MISSES))
            return true;
    }
    return false;
}
