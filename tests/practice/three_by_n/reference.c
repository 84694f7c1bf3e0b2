/* By the last block that no upright line splits. There are three such blocks of width 2, two of
 * each larger even width, and none of an odd width. */
#include <inttypes.h>
#include <stdio.h>

enum { MAX_WIDTH = 30 };

int main(void)
{
    int width;
    if (scanf("%d", &width) != 1)
        return 1;
    int64_t tilings[MAX_WIDTH + 1] = {1};
    for (int n = 1; n <= width; n++)
        for (int block = 2; block <= n; block += 2)
            tilings[n] += (block == 2 ? 3 : 2) * tilings[n - block];
    printf("%" PRId64 "\n", tilings[width]);
    return 0;
}
