/* By the block above the highest cut that goes right across. A block of height h with no such cut
 * is one rectangle, or two columns of which at most one is cut at each level: 1 + 3^(h - 1) ways.
 * So towers[n] is the sum over h of (1 + 3^(h - 1)) towers[n - h], kept as two running sums. */
#include <inttypes.h>
#include <stdio.h>

enum { MAX_HEIGHT = 1000000, MOD = 1000000007 };

static int32_t towers[MAX_HEIGHT + 1] = {1};

int main(void)
{
    int cases, height, known = 0;
    int64_t under_rectangle = 0, under_columns = 0;
    if (scanf("%d", &cases) != 1)
        return 1;
    for (; cases > 0; cases--) {
        if (scanf("%d", &height) != 1)
            return 1;
        for (; known < height; known++) {
            under_rectangle = (under_rectangle + towers[known]) % MOD;
            under_columns = (3 * under_columns + towers[known]) % MOD;
            towers[known + 1] = (int32_t)((under_rectangle + under_columns) % MOD);
        }
        printf("%" PRId32 "\n", towers[height]);
    }
    return 0;
}
