/* By the two ends, with no halving. A tiling is a word in three kinds of block. Of a word and its
 * reverse, count the one that comes first in a dictionary. */
#include <inttypes.h>
#include <stdio.h>

enum { KINDS = 3 };
static const int block_width[KINDS] = {1, 2, 2};

/* All words of this width: 1, 1, 3, 5, 11, ..., the whole number nearest to 2^(width + 1) / 3. */
static int64_t words(int width)
{
    return ((INT64_C(2) << width) + 1) / 3;
}

static int64_t codes(int width)
{
    int64_t total = width == 0;
    for (int first = 0; first < KINDS; first++) {
        total += block_width[first] == width; /* a word of one block */
        for (int last = first; last < KINDS; last++) {
            const int between = width - block_width[first] - block_width[last];
            if (between >= 0)
                total += first < last ? words(between) : codes(between);
        }
    }
    return total;
}

int main(void)
{
    int width;
    if (scanf("%d", &width) != 1)
        return 1;
    printf("%" PRId64 "\n", codes(width));
    return 0;
}
