#include <stdio.h>

static int rows, columns;

static int count(int cell, int filled)
{
    if (cell == rows * columns)
        return filled == 0;
    if (filled & 1)
        return count(cell + 1, filled >> 1);
    int ways = count(cell + 1, (filled | 1 << columns) >> 1);
    if (cell % columns < columns - 1 && !(filled & 2))
        ways += count(cell + 1, (filled | 2) >> 1);
    return ways % 9901;
}

int main(void)
{
    scanf("%d %d", &rows, &columns);
    printf("%d\n", count(0, 0));
}
