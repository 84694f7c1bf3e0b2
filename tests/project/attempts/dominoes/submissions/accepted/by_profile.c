#include <stdio.h>
#include <string.h>

static int ways[1 << 15], next[1 << 15];

int main(void)
{
    int rows, columns;
    scanf("%d %d", &rows, &columns);
    ways[0] = 1;
    for (int cell = 0; cell < rows * columns; cell++) {
        memset(next, 0, sizeof next);
        for (int filled = 0; filled < 1 << columns; filled++) {
            const int count = ways[filled] % 9901;
            if (filled & 1) {
                next[filled >> 1] += count;
                continue;
            }
            next[(filled | 1 << columns) >> 1] += count;
            if (cell % columns < columns - 1 && !(filled & 2))
                next[(filled | 2) >> 1] += count;
        }
        memcpy(ways, next, sizeof ways);
    }
    printf("%d\n", ways[0] % 9901);
}
